package sudoku.application;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * A board to check. Immutable.
 *
 * @param line where it starts in its source, from 1
 * @param board the board
 * @param puzzle the puzzle that it answers, if any
 */
public record Submission(long line, Board board, @Nullable Board puzzle) implements Entry {
    /** Refuses a null board. */
    public Submission {
        Objects.requireNonNull(board, "board");
    }

    /** A board by itself. */
    public static Submission of(Board board) {
        return new Submission(1, board, null);
    }
}
