package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.application.Criteria;

/**
 * The rules that a variant puzzle brings, with those that the options add. The first thread that needs them prepares
 * them, once for all its answers. Thread-safe.
 */
final class OwnRules {
    final Variant variant;
    private final Judging judging;
    private @Nullable Criteria criteria;
    private @Nullable String fault;

    OwnRules(Variant variant, Judging judging) {
        this.variant = variant;
        this.judging = judging;
    }

    /** Null once they are ready, or else why they cannot be used. */
    synchronized @Nullable String prepare() {
        if (criteria == null && fault == null) {
            try {
                criteria = Headroom.OF_HEAP.during(() -> judging.criteria(variant.grid(), variant.clues()));
            } catch (IllegalArgumentException refused) {
                fault = String.valueOf(refused.getMessage());
            }
        }
        return fault;
    }

    /** Once they are ready. */
    synchronized Criteria criteria() {
        return requireNonNull(criteria);
    }

    /** Whether a board that is held to a puzzle's rules has been held to all of these clues too. */
    boolean fitUnder(OwnRules puzzle) {
        return variant.clues().isEmpty()
                || puzzle.prepare() != null
                || (prepare() == null && criteria().equals(puzzle.criteria()));
    }
}
