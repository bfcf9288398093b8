package sudoku.domain.search;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A state machine that reads the digits of some cells in order. Immutable.
 *
 * @param key machines with equal keys do the same, so they are unrolled once
 * @param length how many cells it reads
 * @param accepts whether it may end in a state
 */
public record Machine<S>(Object key, int length, S start, Move<S> move, Predicate<S> accepts) {
    /** How a machine reads one cell. */
    @FunctionalInterface
    public interface Move<S> {
        /** The state after this digit in the cell at this index, or null if the digit cannot stand there. */
        @Nullable
        S next(int index, S state, int digit);
    }
}
