package sudoku.application;

/**
 * An entry to check, with the criteria that hold for it. Immutable if its label is.
 *
 * @param <L> the type of the label
 * @param label whatever the caller wants back with the report, such as an id. Checking never looks at it
 * @param entry the board, or why there is none
 * @param criteria what the board is held to
 */
public record BoardCase<L>(L label, Entry entry, Criteria criteria) {}
