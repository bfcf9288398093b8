package sudoku.domain;

/**
 * The cells make no board: the shape is wrong, or a value is out of range. The message names the place.
 *
 * <p>A board that only breaks a rule is well formed, and gets a {@link Verdict}.
 */
public final class MalformedBoardException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    MalformedBoardException(String message) {
        super(message);
    }
}
