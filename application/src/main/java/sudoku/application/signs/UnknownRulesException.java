package sudoku.application.signs;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * A board gets no verdict, because its puzzle shows a {@link Sign} of rules that cannot be checked. In a stream, that
 * board gets an unreadable report with this message.
 */
public final class UnknownRulesException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int SIGNS_IN_A_MESSAGE = 5;

    /** The message names the signs and what the user can do. It may quote the input. */
    public UnknownRulesException(List<Sign> signs, boolean storesSolution) {
        super(
                describe(signs) + (storesSolution ? ", or grade to judge an answer by its stored solution" : ""),
                null,
                false,
                false);
    }

    /** Why there is no result for a puzzle with these signs, in words. */
    public static String describe(List<Sign> signs) {
        return "the puzzle seems to have rules that cannot be checked: it has "
                + signs.stream()
                        .limit(SIGNS_IN_A_MESSAGE)
                        .map(Sign::description)
                        .collect(joining(", "))
                + (signs.size() > SIGNS_IN_A_MESSAGE ? " and more" : "")
                + "; use --allow-unchecked to go by the known rules alone";
    }
}
