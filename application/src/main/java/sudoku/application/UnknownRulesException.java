package sudoku.application;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * A board gets no verdict, because its puzzle shows a {@link Sign} of rules that cannot be checked. In a stream, that
 * board gets an {@link Unreadable} report with this message.
 */
public final class UnknownRulesException extends RefusedException {
    private static final long serialVersionUID = 1;
    private static final int SIGNS_IN_A_MESSAGE = 5;

    UnknownRulesException(List<Sign> signs, boolean storesSolution) {
        super(describe(signs) + (storesSolution ? ", or grade to judge an answer by its stored solution" : ""));
    }

    static String describe(List<Sign> signs) {
        return "the puzzle seems to have rules that cannot be checked: it has "
                + signs.stream()
                        .limit(SIGNS_IN_A_MESSAGE)
                        .map(Sign::description)
                        .collect(joining(", "))
                + (signs.size() > SIGNS_IN_A_MESSAGE ? " and more" : "")
                + "; use --allow-unchecked to go by the known rules alone";
    }
}
