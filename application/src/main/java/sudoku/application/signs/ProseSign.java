package sudoku.application.signs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.SearchLimit;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Verdict;

/**
 * Tells whether the text that comes with a puzzle holds a rule, without reading it. A published puzzle has one
 * solution, so if the known rules leave none or several, they are not all of its rules. Thread-safe.
 */
public final class ProseSign {
    /** A full board has one completion under any rules that it keeps, so counting tells nothing. */
    public static final List<Sign> OF_FULL_BOARD = signs("no puzzle by which to test that");

    private static final List<Sign> OF_NO_SOLUTION = signs("no solution under the known rules");
    private static final List<Sign> OF_SEVERAL_SOLUTIONS = signs("several solutions under the known rules");

    private record Counted(Verdict puzzle, long steps, Count count) {}

    /** Many answers in a row often share their puzzle, which is then searched once. */
    private volatile @Nullable Counted last;

    /** One serves any number of puzzles. */
    public ProseSign() {}

    /** The sign, or none, for a puzzle with text. A low limit must not hide it, so it is searched at least as usual. */
    public List<Sign> search(Verdict puzzle, SearchLimit limit) {
        long steps = Math.max(limit.steps(), SearchLimit.DEFAULT.steps());
        Counted counted = last;
        if (counted == null || counted.steps() != steps || !counted.puzzle().equals(puzzle)) {
            Solutions solutions = Solutions.of(puzzle, new SearchLimit(steps, limit.beforeLongWork()));
            counted = new Counted(puzzle, steps, solutions.count());
            last = counted;
        }
        return of(counted.count());
    }

    /** The same for a puzzle whose solutions have been counted. */
    public static List<Sign> of(Count count) {
        return switch (count) {
            case NONE -> OF_NO_SOLUTION;
            case MULTIPLE -> OF_SEVERAL_SOLUTIONS;
            case UNIQUE, UNDECIDED -> List.of();
        };
    }

    private static List<Sign> signs(String evidence) {
        return List.of(new Sign("prose", "prose that may hold a rule, and " + evidence));
    }
}
