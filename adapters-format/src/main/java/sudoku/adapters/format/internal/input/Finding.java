package sudoku.adapters.format.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.dialect.Fields;
import sudoku.adapters.format.internal.sniff.Options;
import sudoku.application.Attempt;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/**
 * What was found where a board was meant, before it is known to which use case it goes. Immutable.
 *
 * @param puzzle null if the board has none
 * @param kept the fields that the options ask for
 */
public record Finding(long line, Scan board, @Nullable Scan puzzle, List<Fields.Value> kept) {
    /** A record that cannot be read at all. */
    static Finding unreadable(long line, String cause) {
        return new Finding(line, new Scan.Refused(cause), null, List.of());
    }

    /** A record that could not be cut into fields keeps none. */
    public Fields.Value kept(int index) {
        return index < kept.size() ? kept.get(index) : Fields.Value.NULL;
    }

    Finding failing(String cause) {
        return new Finding(line, new Scan.Refused(cause), null, kept);
    }

    Finding with(Scan otherPuzzle) {
        return board instanceof Scan.Refused ? this : new Finding(line, board, otherPuzzle, kept);
    }

    /**
     * For checking.
     *
     * @param place what goes before an error, such as the name of a sheet
     */
    public Entry toEntry(String place) {
        if (board instanceof Scan.Cells cells && (puzzle == null || puzzle instanceof Scan.Cells)) {
            return new Submission(line, cells.board(), puzzle instanceof Scan.Cells givens ? givens.board() : null);
        }
        return new Unreadable(line, place.concat(fault()));
    }

    private String fault() {
        if (puzzle == null) {
            return board.cause();
        }
        return puzzle instanceof Scan.Cells ? "answer: " + board.cause() : "puzzle: " + puzzle.cause();
    }

    /** For grading, with this as its label. */
    public Attempt<Finding> toAttempt(String place) {
        if (board instanceof Scan.Refused) {
            return new Attempt.Unread<>(this, place + board.cause());
        }
        if (!(puzzle instanceof Scan.Cells givens)) {
            return new Attempt.Unread<>(this, place + (puzzle == null ? Options.NO_PUZZLE : fault()));
        }
        if (board instanceof Scan.Cells cells) {
            return new Attempt.Answered<>(this, givens.board(), cells.board());
        }
        return new Attempt.Unanswered<>(
                this, givens.board(), place + (board instanceof Scan.Missing ? "the attempt is empty" : board.cause()));
    }
}
