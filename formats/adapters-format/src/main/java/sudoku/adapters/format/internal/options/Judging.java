package sudoku.adapters.format.internal.options;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Criteria;
import sudoku.application.Requirement;
import sudoku.domain.BoxShape;
import sudoku.domain.Clue;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.SearchLimit;

/**
 * What boards are held to. Thread-safe. Whatever makes or uses it throws {@link IllegalArgumentException} for a bad
 * value, or two that disagree.
 */
public final class Judging {
    private final @Nullable Requirement requirement;
    private final Method method;
    private final SearchLimit limit;
    private final boolean findsContradictions;
    private final boolean allowsUnchecked;
    private final Map<Integer, Criteria> bySize = new ConcurrentHashMap<>();
    final boolean diagonal;
    final @Nullable BoxShape box;
    final @Nullable Rules jigsaw;

    public Judging(Map<String, String> given) {
        requirement = Options.REQUIRE.in(given).orElse(null);
        method = Options.METHOD.in(given).orElse(Method.BITMASK);
        limit = Options.MAX_STEPS.in(given).orElse(SearchLimit.DEFAULT);
        // Only the report on a board that fails shows one.
        findsContradictions = !Options.SUMMARY.in(given).orElse(false)
                && !Options.ONLY.in(given).orElse("").equals("passed");
        allowsUnchecked = Options.ALLOW_UNCHECKED.in(given).orElse(false);
        diagonal = Options.DIAGONAL.in(given).orElse(false);
        box = Options.BOX.in(given).orElse(null);
        jigsaw = Options.REGIONS.in(given).orElse(null);
    }

    /** Whether the requirement takes a search. */
    public boolean searches() {
        return requirement != null && requirement.searches();
    }

    /** For boards of a size. Boxes or regions that the options give win over it. */
    public Criteria criteria(int size) {
        Criteria known = bySize.get(size);
        return known != null ? known : bySize.computeIfAbsent(size, n -> criteria(rules(n), List.of(), () -> {}));
    }

    /** For a puzzle with boxes and clues of its own. Preparing those is costly. */
    public Criteria criteria(Rules grid, List<Clue> clues, Runnable beforeLongWork) {
        Rules rules = (diagonal ? grid.withDiagonals() : grid).withClues(clues, beforeLongWork);
        return new Criteria(rules, method, requirement, limit, findsContradictions);
    }

    /** Whether a puzzle is checked though it shows signs of rules that cannot be. */
    public boolean allowsUnchecked() {
        return allowsUnchecked;
    }

    /** For puzzles that have boxes of their own. */
    public void requireNoBoxes() {
        if (box != null || jigsaw != null) {
            throw new IllegalArgumentException("a variant puzzle has its own boxes, so "
                    + (box != null ? "--box" : "--regions") + " cannot apply");
        }
    }

    private Rules rules(int size) {
        if (jigsaw != null) {
            return jigsaw;
        }
        if (box == null && BoxShape.usualFor(size).isEmpty()) {
            throw new IllegalArgumentException(Wording.square(size) + " needs --box");
        }
        return box != null ? Rules.boxes(box) : Rules.classic(size);
    }
}
