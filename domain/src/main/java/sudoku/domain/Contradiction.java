package sudoku.domain;

import sudoku.domain.search.Shrinker;

/** Says why a board has no solution. Thread-safe. */
public final class Contradiction {
    private Contradiction() {}

    /**
     * Filled cells and clues that alone leave no solution, and of which none can be left out. A board may have several
     * such sets; it gets the same one each time. Units and {@linkplain Clue#ofWholeGrid rules of the whole grid} always
     * hold and are never listed, so the set is empty if they alone leave no solution.
     *
     * @param verdict on a board that is known to have no solution
     * @param limit all the searches share four times its steps. What they leave in doubt stays in the set
     * @throws IllegalArgumentException if the board turns out to have a solution
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
     */
    public static Selection of(Verdict verdict, SearchLimit limit) {
        Draft draft = new Draft(verdict);
        return draft.selection(Shrinker.contradiction(draft.trials(limit)));
    }
}
