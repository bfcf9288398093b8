package sudoku.adapters.format.internal.options;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Criteria;
import sudoku.application.Requirement;
import sudoku.domain.BoxShape;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * What boards are held to. Thread-safe. Whatever makes or uses it throws {@link IllegalArgumentException} for a bad
 * value, or two that disagree.
 */
public final class Judging {
    private final @Nullable Requirement requirement;
    private final Method method;
    private final Map<Integer, Criteria> bySize = new ConcurrentHashMap<>();
    final boolean diagonal;
    final @Nullable BoxShape box;
    final @Nullable Rules jigsaw;

    public Judging(Map<String, String> given) {
        requirement = Options.REQUIRE.in(given).orElse(null);
        method = Options.METHOD.in(given).orElse(Method.BITMASK);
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
        return known != null ? known : bySize.computeIfAbsent(size, n -> criteria(rules(n)));
    }

    private Criteria criteria(Rules rules) {
        return new Criteria(diagonal ? rules.withDiagonals() : rules, method, requirement);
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
