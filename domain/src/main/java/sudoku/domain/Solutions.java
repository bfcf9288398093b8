package sudoku.domain;

import java.util.List;
import java.util.Objects;

/**
 * In how many ways a board can be completed, counted up to two. Immutable.
 *
 * @param count what the search found
 * @param ambiguousCells for {@link Count#MULTIPLE}, the cells in which the two solutions found differ, in reading
 *     order: a unique puzzle needs a given in one of them. Otherwise empty
 */
public record Solutions(Count count, List<Cell> ambiguousCells) {
    /** The steps of {@link SearchLimit#DEFAULT}. */
    public static final int STEP_LIMIT = 2_000_000;

    /** The outcome of a search. */
    public enum Count {
        /** No completion keeps the rules. */
        NONE,
        /** Exactly one does. */
        UNIQUE,
        /** Two or more do. */
        MULTIPLE,
        /** The search reached its {@link SearchLimit} before it could tell. */
        UNDECIDED
    }

    /** Copies the cells. */
    public Solutions {
        Objects.requireNonNull(count, "count");
        ambiguousCells = List.copyOf(ambiguousCells);
    }

    /**
     * Searches for the completions of a judged board under its rules. An invalid board has none.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
     */
    public static Solutions of(Verdict verdict, SearchLimit limit) {
        return of(verdict.board(), new Search(verdict.rules(), limit));
    }

    /** The same within {@link SearchLimit#DEFAULT}. */
    public static Solutions of(Verdict verdict) {
        return of(verdict, SearchLimit.DEFAULT);
    }

    static Solutions of(Board board, Search search) {
        List<Board> found = search.solutions(board, 2);
        if (found.size() == 2) {
            return new Solutions(Count.MULTIPLE, found.get(0).cellsThatDifferFrom(found.get(1)));
        }
        if (search.gaveUp) {
            return new Solutions(Count.UNDECIDED, List.of());
        }
        return new Solutions(found.isEmpty() ? Count.NONE : Count.UNIQUE, List.of());
    }
}
