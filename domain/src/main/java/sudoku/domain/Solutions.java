package sudoku.domain;

import java.util.List;
import java.util.Objects;
import sudoku.domain.search.Search;

/**
 * In how many ways a board can be completed, counted up to two. Immutable.
 *
 * @param count what the search found
 * @param ambiguousCells for {@link Count#MULTIPLE}, the cells in which the two solutions found differ, in reading
 *     order: a unique puzzle needs a given in one of them. Otherwise empty
 */
public record Solutions(Count count, List<Cell> ambiguousCells) {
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
        if (verdict.status() != Status.INCOMPLETE) {
            return new Solutions(verdict.valid() ? Count.UNIQUE : Count.NONE, List.of());
        }
        Search search = verdict.rules().search(limit.newBudget());
        List<byte[]> found = search.solutions(verdict.board().values, 2);
        if (found.size() == 2) {
            int size = verdict.board().size();
            Board one = Board.of(size, found.get(0), 0);
            return new Solutions(Count.MULTIPLE, one.cellsThatDifferFrom(Board.of(size, found.get(1), 0)));
        }
        if (search.gaveUp()) {
            return new Solutions(Count.UNDECIDED, List.of());
        }
        return new Solutions(found.isEmpty() ? Count.NONE : Count.UNIQUE, List.of());
    }

    /** The same within {@link SearchLimit#DEFAULT}. */
    public static Solutions of(Verdict verdict) {
        return of(verdict, SearchLimit.DEFAULT);
    }
}
