package sudoku.adapters.format.internal.documents;

/** One puzzle cannot be read. The message is for the user: it names the place in the document and the cause. */
public final class UnreadablePuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public UnreadablePuzzleException(String cause) {
        super(cause);
    }
}
