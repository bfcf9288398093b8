package sudoku.domain;

import java.util.BitSet;

/** Says why a board has no solution. Thread-safe. */
public final class Contradiction {
    private Contradiction() {}

    /**
     * Filled cells and clues that alone leave no solution, and of which none can be left out. Units and rules of the
     * whole grid always hold, and are not listed. What the limit leaves in doubt stays in.
     *
     * @param verdict on a board that is known to have no solution
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
     */
    public static Selection of(Verdict verdict, SearchLimit limit) {
        Draft draft = new Draft(verdict, limit);
        BitSet kept = draft.allParts();
        for (int part : kept.stream().toArray()) {
            kept.clear(part);
            kept.set(part, draft.count(kept) != Solutions.Count.NONE);
        }
        return draft.selection(kept);
    }
}
