package sudoku.application;

/**
 * An attempt to grade, with the criteria that hold for it. Immutable if its label is.
 *
 * @param <L> the type of the attempt's label
 * @param attempt the puzzle and what was offered for it
 * @param criteria the rules of its puzzle, and the method
 */
public record AttemptCase<L>(Attempt<L> attempt, Criteria criteria) {}
