package sudoku.adapters.binary;

import java.io.IOException;

/** Why a workbook is not read, in words for the user. The libraries' own exceptions become one before they leave. */
final class Refusal extends IOException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 120;

    private final boolean pastLimit;

    Refusal(String message) {
        this(message, false);
    }

    private Refusal(String message, boolean pastLimit) {
        super(message);
        this.pastLimit = pastLimit;
    }

    static Refusal pastLimit(String breach) {
        return new Refusal("the workbook " + breach + "; save its sheets as CSV", true);
    }

    /** Whether it ends the whole workbook. Damage ends only its sheet, after the rows before it. */
    boolean isPastLimit() {
        return pastLimit;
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
        String message = cause.getMessage();
        String detail = message == null ? "" : message.lines().findFirst().orElse("");
        detail = detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
        return new Refusal("the workbook cannot be read" + (detail.isEmpty() ? "" : " (" + detail + ")")
                + "; save it again as .xlsx or CSV");
    }
}
