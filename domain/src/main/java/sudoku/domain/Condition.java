package sudoku.domain;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.domain.search.Machine;

/**
 * The words in which a {@link Clue} says what must be true of some cells. Immutable.
 *
 * <p>There are two primitives, {@link #distinct} and {@link #machine}. The other words are machines that many kinds
 * need. The functions passed to them must give the same answer each time, and may be called on any thread.
 */
public final class Condition {
    /** A test of two digits. */
    @FunctionalInterface
    public interface Relation {
        /** Whether the two may stand together, in this order. */
        boolean holds(int first, int second);
    }

    /**
     * How a machine reads one cell.
     *
     * @param <S> what the machine remembers: an immutable value with {@code equals}, such as a number or a record
     */
    @FunctionalInterface
    public interface Step<S> {
        /** The state after this digit in the cell at this index, from 0; or null if the digit cannot stand there. */
        @Nullable
        S next(int index, S state, int digit);
    }

    /** What {@link #sameSum} remembers: the sum of the first group, and how much of it the present group lacks. */
    private record Balance(int sum, int lacking) {}

    final List<Cell> cells;

    /** Null for {@link #distinct}. */
    final @Nullable Machine<?> machine;

    /** What the cells sum to, if the condition says so. The search derives further sums from it. */
    final OptionalInt total;

    private Condition(List<Cell> cells, @Nullable Machine<?> machine, OptionalInt total) {
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("a condition has no cells");
        }
        this.cells = List.copyOf(cells);
        this.machine = machine;
        this.total = total;
    }

    /**
     * No digit repeats among the cells.
     *
     * @throws IllegalArgumentException if a cell is listed twice
     */
    public static Condition distinct(List<Cell> cells) {
        if (Set.copyOf(cells).size() < cells.size()) {
            throw new IllegalArgumentException("a cell is listed twice among cells that must differ");
        }
        return new Condition(cells, null, OptionalInt.empty());
    }

    /** The cell's digit passes a test. */
    public static Condition single(Cell cell, IntPredicate test) {
        return machine(List.of(cell), 0, (index, state, digit) -> test.test(digit) ? state : null);
    }

    /** The digits of two cells are in a relation. */
    public static Condition pair(Cell first, Cell second, Relation relation) {
        Machine.Move<Integer> step =
                (index, before, digit) -> index == 0 || relation.holds(before, digit) ? digit : null;
        return new Condition(
                List.of(first, second), new Machine<>(relation, 2, 0, step, last -> true), OptionalInt.empty());
    }

    /** The digits sum to a total. They may repeat. */
    public static Condition sum(List<Cell> cells, int total) {
        Machine.Move<Integer> step = (index, lacking, digit) -> digit <= lacking ? lacking - digit : null;
        Machine<Integer> machine =
                new Machine<>(List.of(cells.size(), total), cells.size(), total, step, lacking -> lacking == 0);
        return new Condition(cells, machine, OptionalInt.of(total));
    }

    /**
     * All groups have one sum, whatever it is.
     *
     * @throws IllegalArgumentException if there is no group, or one has no cells
     */
    public static Condition sameSum(List<List<Cell>> groups) {
        if (groups.isEmpty() || groups.stream().anyMatch(List::isEmpty)) {
            throw new IllegalArgumentException("sums can only be compared between groups that have cells");
        }
        // The shortest group has the fewest sums to remember.
        List<List<Cell>> sorted =
                groups.stream().sorted(Comparator.comparingInt(List::size)).toList();
        int firstLength = sorted.get(0).size();
        int[] cellsAfter = sorted.stream()
                .flatMapToInt(group -> IntStream.range(0, group.size()).map(place -> group.size() - 1 - place))
                .toArray();
        Step<Balance> step = (index, state, digit) -> {
            if (index < firstLength) {
                return new Balance(state.sum() + digit, state.sum() + digit);
            }
            int lacking = state.lacking() - digit;
            if (cellsAfter[index] == 0) {
                return lacking == 0 ? new Balance(state.sum(), state.sum()) : null;
            }
            return lacking >= cellsAfter[index] ? new Balance(state.sum(), lacking) : null;
        };
        List<Cell> cells = sorted.stream().flatMap(List::stream).toList();
        return machine(cells, new Balance(0, 0), step);
    }

    /** A {@linkplain #machine(List, Object, Step, Predicate) machine} that accepts whatever it can read to the end. */
    public static <S> Condition machine(List<Cell> cells, S start, Step<S> step) {
        return machine(cells, start, step, last -> true);
    }

    /**
     * A state machine reads the cells in order, and must end in a state that it accepts.
     *
     * <p>{@link Rules#withClues} tries every digit in every state that the machine can reach, so a state should hold no
     * more than the rule needs. It refuses a machine that reaches over 100,000 states, counted anew at each cell, and
     * clues that need over 2,000,000 tries in all. A try whose result must be kept counts up to four times.
     *
     * @param <S> what the machine remembers: an immutable value with {@code equals}, such as a number or a record
     */
    public static <S> Condition machine(List<Cell> cells, S start, Step<S> step, Predicate<S> accepts) {
        Objects.requireNonNull(start, "start");
        Machine<S> machine = new Machine<>(new Object(), cells.size(), start, step::next, accepts);
        return new Condition(cells, machine, OptionalInt.empty());
    }

    boolean isDistinct() {
        return machine == null;
    }
}
