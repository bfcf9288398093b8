package sudoku.adapters.binary;

import java.io.IOException;

/** Why a workbook is not read, in words for the user. The libraries' own exceptions become one before they leave. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 120;

    Refusal(String message) {
        super(message);
    }

    static Refusal damaged(String cause) {
        return new Refusal("the workbook is damaged: " + cause);
    }

    /** The refusal that a library has wrapped, or else one with the first line of its innermost cause. */
    static Refusal of(Exception failure) {
        Throwable cause = failure;
        while (!(cause instanceof Refusal) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        // These two come from the library's own slips, and their messages name its variables.
        boolean internal = cause instanceof NullPointerException || cause instanceof IndexOutOfBoundsException;
        String message = internal ? null : cause.getMessage();
        String detail = message == null ? "" : message.lines().findFirst().orElse("");
        detail = detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
        return new Refusal("the workbook cannot be read" + (detail.isEmpty() ? "" : " (" + detail + ")")
                + "; save it again as .xlsx or CSV");
    }
}
