package sudoku.adapters.format.read;

import java.io.IOException;

/** Input or an option cannot be used. The message is for the user: it names the cause, and the place if known. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message may quote the input, so escape it before it reaches a terminal. */
    public InputException(String message) {
        super(message, null, false, false); // nobody sees its trace
    }

    interface Step<T> {
        T take() throws IOException;
    }

    /** Takes a step of the reader, whose refusals are of two other types. */
    static <T> T translating(Step<T> step) {
        try {
            return step.take();
        } catch (IOException | IllegalArgumentException refused) {
            throw new InputException(String.valueOf(refused.getMessage()));
        }
    }
}
