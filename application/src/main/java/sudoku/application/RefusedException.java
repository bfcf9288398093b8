package sudoku.application;

/**
 * An input or an option cannot be used as a whole. The message is for the user, and names the cause. One damaged board
 * is no refusal: it gets a report.
 */
public class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message may quote the input, so escape it before it reaches a terminal. */
    public RefusedException(String message) {
        super(message, null, false, false); // nobody sees its trace
    }

    /** Throws if an input has no board, since checking nothing must not pass for success. */
    public static void requireBoards(long count) {
        if (count == 0) {
            throw new RefusedException("no board found");
        }
    }
}
