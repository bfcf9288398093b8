package sudoku.domain;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The grade of an attempt at a puzzle, and which of its entries are wrong. Immutable.
 *
 * <p>An entry is a value that the attempt puts in a blank of the puzzle. It is wrong if no solution of the puzzle has
 * that value there. So a wrong board may have no wrong entry, if it changes a given or mixes two solutions.
 *
 * <p>Only a correct board gets full marks. Where another would, one comes off for each changed given or, with none, for
 * each entry in a conflict or on a broken clue.
 *
 * <p>All searches for one attempt share one {@link SearchLimit}. They throw
 * {@link java.util.concurrent.CancellationException} if the thread is interrupted; it stays so.
 *
 * @param grade how the attempt turned out
 * @param openCells the puzzle's blanks; 0 if ungraded
 * @param rightCells how many entries are not wrong, less what comes off; 0 for no answer; absent if ungraded or at the
 *     step limit
 * @param wrongCells the wrong entries in reading order; absent for no answer, if ungraded or at the step limit
 * @param error why there is no answer or no grade; otherwise absent
 */
public record Marking(
        Grade grade, int openCells, OptionalInt rightCells, Optional<List<Cell>> wrongCells, Optional<String> error) {
    /** The marking of any attempt at a puzzle that has no solution. */
    public static final Marking NO_SOLUTION = ungraded("the puzzle has no solution");

    /** The marking of an attempt that is unfinished or wrong, where the search reached its limit before it could tell. */
    public static final Marking UNDECIDED = ungraded("the search reached its limit before it could complete the board");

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
    public static Marking of(Verdict attempt, Board puzzle, SearchLimit limit) {
        if (attempt.status() == Status.SOLVED && attempt.board().completes(puzzle)) {
            return counted(Grade.CORRECT, puzzle, puzzle.blanks(), List.of());
        }
        return new Marker(puzzle, attempt.rules(), limit).mark(attempt);
    }

    /** The same within {@link SearchLimit#DEFAULT}. */
    public static Marking of(Verdict attempt, Board puzzle) {
        return of(attempt, puzzle, SearchLimit.DEFAULT);
    }

    /** No board was offered for a judged puzzle. That is ungraded if the puzzle turns out to have no solution. */
    public static Marking noAnswer(Verdict puzzle, String reason, SearchLimit limit) {
        return new Marker(puzzle.board(), puzzle.rules(), limit).markNoAnswer(reason);
    }

    /**
     * Marks an attempt by the setter's solution alone, for a puzzle whose rules are not all known. No rule is applied,
     * and nothing is searched for.
     *
     * @throws IllegalArgumentException unless the solution {@linkplain Board#completes completes} the puzzle
     * @throws MalformedBoardException if the attempt and the puzzle differ in size
     */
    public static Marking byStoredSolution(Board attempt, Board puzzle, Board solution) {
        if (!solution.completes(puzzle)) {
            throw new IllegalArgumentException("the stored solution is no full board that keeps the givens");
        }
        int changedGivens = attempt.changedGivens(puzzle).size();
        List<Cell> entries = attempt.filledCells().stream()
                .filter(cell -> puzzle.value(cell) == Board.BLANK)
                .toList();
        List<Cell> wrong = entries.stream()
                .filter(cell -> attempt.value(cell) != solution.value(cell))
                .toList();
        int right = entries.size() - wrong.size();
        if (changedGivens == 0 && wrong.isEmpty()) {
            return counted(attempt.equals(solution) ? Grade.CORRECT : Grade.UNFINISHED, puzzle, right, wrong);
        }
        return counted(Grade.WRONG, puzzle, right < puzzle.blanks() ? right : right - changedGivens, wrong);
    }

    /** No board was offered for a puzzle that is known to have a solution, as one with a stored solution is. */
    public static Marking noAnswerToSolvable(Board puzzle, String reason) {
        return new Marking(Grade.NO_ANSWER, puzzle.blanks(), OptionalInt.of(0), Optional.empty(), Optional.of(reason));
    }

    static Marking counted(Grade grade, Board puzzle, int right, List<Cell> wrong) {
        OptionalInt rightCells = OptionalInt.of(Math.max(0, right));
        return new Marking(grade, puzzle.blanks(), rightCells, Optional.of(wrong), Optional.empty());
    }

    /** An attempt that cannot be graded, for this reason. */
    public static Marking ungraded(String reason) {
        return new Marking(Grade.UNGRADED, 0, OptionalInt.empty(), Optional.empty(), Optional.of(reason));
    }
}
