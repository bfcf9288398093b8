package sudoku.application;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.application.signs.RuleHints;
import sudoku.domain.Board;

/**
 * A board to check. Immutable.
 *
 * @param line where it starts in its source, from 1
 * @param board the board
 * @param puzzle the puzzle that it answers, if any
 * @param hints what came with it that speaks of rules beyond those that it is checked by
 */
public record Submission(long line, Board board, @Nullable Board puzzle, RuleHints hints) implements Entry {
    /** Only the puzzle may be null. */
    public Submission {
        Objects.requireNonNull(board, "board");
        Objects.requireNonNull(hints, "hints");
    }

    /** One with no hint of other rules. */
    public Submission(long line, Board board, @Nullable Board puzzle) {
        this(line, board, puzzle, RuleHints.NONE);
    }

    /** A board by itself. */
    public static Submission of(Board board) {
        return new Submission(1, board, null);
    }
}
