package sudoku.adapters.format;

import java.util.List;

/**
 * One option of a use case. Each is declared once, and the command line, the query of a route and the request all use
 * that declaration, so they cannot disagree. Immutable.
 */
public interface Option {
    /** Where an option makes sense. */
    enum Reach {
        /** For one board and for many. */
        ALWAYS,
        /** Only where there may be many boards. */
        BATCHES,
        /** Only for whoever owns the process: it chooses the output's bytes, or spends much memory or time. */
        COMMAND_LINE
    }

    /** Such as {@code puzzle-field}. */
    String name();

    /** What the help calls its value, such as {@code NAME}; empty for a switch. */
    String label();

    /** One or two sentences for the help. */
    String description();

    /** The values that it takes; empty if it takes any text. */
    List<String> choices();

    /** Where it makes sense. */
    Reach reach();
}
