package sudoku.domain;

/**
 * The cells make no board, or none of the size of its rules or its puzzle. The message names the place and the cause.
 *
 * <p>A board that only breaks a rule is well formed, and gets a {@link Verdict}.
 */
public final class MalformedBoardException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    MalformedBoardException(String message) {
        super(message);
    }
}
