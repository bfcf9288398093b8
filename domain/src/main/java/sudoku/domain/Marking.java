package sudoku.domain;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The grade of an attempt at a puzzle, and which of its entries are wrong. Immutable.
 *
 * <p>An entry is a value that the attempt puts in a blank of the puzzle. It is wrong if no solution of the puzzle has
 * that value there. So on an ambiguous puzzle, a wrong board may have no wrong entry.
 *
 * <p>All searches for one attempt share one {@link Solutions#STEP_LIMIT}. They throw
 * {@link java.util.concurrent.CancellationException} if the thread is interrupted; it stays so.
 *
 * @param grade how the attempt turned out
 * @param openCells the puzzle's blanks; 0 if ungraded
 * @param rightCells how many entries are not wrong; 0 for no answer; absent if ungraded or at the step limit
 * @param wrongCells the wrong entries in reading order; absent for no answer, if ungraded or at the step limit
 * @param error why there is no answer or no grade; otherwise absent
 */
public record Marking(
        Grade grade, int openCells, OptionalInt rightCells, Optional<List<Cell>> wrongCells, Optional<String> error) {
    /** Copies the wrong cells, and refuses null. */
    public Marking {
        Objects.requireNonNull(grade, "grade");
        Objects.requireNonNull(rightCells, "rightCells");
        Objects.requireNonNull(error, "error");
        wrongCells = wrongCells.map(List::copyOf);
    }

    /**
     * Marks a judged board as an attempt at a puzzle, under the verdict's rules. A correct one needs no search.
     *
     * @throws MalformedBoardException if the board and the puzzle differ in size
     */
    public static Marking of(Verdict attempt, Board puzzle) {
        return new Marker(puzzle, attempt.rules(), Solutions.STEP_LIMIT).mark(attempt);
    }

    /** No board was offered for a judged puzzle. That is ungraded if the puzzle turns out to have no solution. */
    public static Marking noAnswer(Verdict puzzle, String reason) {
        return new Marker(puzzle.board(), puzzle.rules(), Solutions.STEP_LIMIT).markNoAnswer(reason);
    }

    /** An attempt that cannot be graded, for this reason. */
    public static Marking ungraded(String reason) {
        return new Marking(Grade.UNGRADED, 0, OptionalInt.empty(), Optional.empty(), Optional.of(reason));
    }
}
