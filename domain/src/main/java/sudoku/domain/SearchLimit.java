package sudoku.domain;

import java.util.Objects;
import sudoku.domain.search.Budget;

/**
 * How much work a search may do before it gives up. Immutable.
 *
 * <p>A step puts one value in one cell, or does about as much work on clues. Steps bound a search, and time does not,
 * so that a board gets the same answer on every machine.
 *
 * @param steps the steps after which a search gives up
 * @param beforeLongWork is run on the searching thread when the work turns out to take more than a moment, so that a
 *     server can wait there for its turn. One call that takes this limit runs it at most once, and passes on what it
 *     throws
 */
public record SearchLimit(long steps, Runnable beforeLongWork) {
    static final Runnable GO_ON = () -> {};

    /** Two million steps, which take a second or a few. */
    public static final SearchLimit DEFAULT = of(2_000_000);

    /** Throws {@link IllegalArgumentException} if there is not at least one step. */
    public SearchLimit {
        Objects.requireNonNull(beforeLongWork, "beforeLongWork");
        if (steps < 1) {
            throw new IllegalArgumentException(steps + " steps; a search needs at least one");
        }
    }

    /** A limit of so many steps, under which long work goes on at once. */
    public static SearchLimit of(long steps) {
        return new SearchLimit(steps, GO_ON);
    }

    Budget newBudget() {
        return Budget.ofSteps(steps, beforeLongWork);
    }
}
