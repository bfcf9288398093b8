package sudoku.adapters.format.read;

import java.util.function.Supplier;
import sudoku.application.RefusedException;

/** Input or an option cannot be used. The message is for the user: it names the cause, and the place if known. */
public final class InputException extends RefusedException {
    private static final long serialVersionUID = 1;

    /** The message may quote the input, so escape it before it reaches a terminal. */
    public InputException(String message) {
        super(message);
    }

    /** Takes a step of the reader, whose refusals are of two other types. */
    static <T> T translating(Supplier<T> step) {
        try {
            return step.get();
        } catch (RefusedException | IllegalArgumentException refused) {
            throw new InputException(String.valueOf(refused.getMessage()));
        }
    }
}
