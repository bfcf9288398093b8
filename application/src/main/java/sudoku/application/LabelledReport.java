package sudoku.application;

/**
 * The report on one {@link BoardCase}. Immutable if its label is.
 *
 * @param <L> the type of the label
 * @param label the case's label
 * @param report what the check found
 */
public record LabelledReport<L>(L label, Report report) {}
