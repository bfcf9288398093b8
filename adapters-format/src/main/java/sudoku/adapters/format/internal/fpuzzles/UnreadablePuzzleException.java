package sudoku.adapters.format.internal.fpuzzles;

/** One puzzle cannot be read. The message is for the user: it names the place in the document and the cause. */
public final class UnreadablePuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private static final int LONGEST_QUOTE = 30;

    UnreadablePuzzleException(String cause) {
        super(cause);
    }

    /** The user's text in quotes, and cut short. */
    static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE - 3) + "..." : text) + "'";
    }
}
