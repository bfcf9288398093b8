package sudoku.adapters.format.read;

/** Input or an option cannot be used. The message is for the user: it names the cause, and the place if known. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message may quote the input, so escape it before it reaches a terminal. */
    public InputException(String message) {
        super(message, null, false, false); // one is made for each damaged board, and nobody sees its trace
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
