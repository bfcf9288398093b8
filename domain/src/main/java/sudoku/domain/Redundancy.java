package sudoku.domain;

import java.util.BitSet;
import java.util.Optional;
import sudoku.domain.search.Trials;
import sudoku.domain.search.Trials.Found;

/** Says what a puzzle could do without. Thread-safe. */
public final class Redundancy {
    private Redundancy() {}

    /**
     * Each given and each clue without which, taken alone, the solution is still unique. A puzzle with none is minimal.
     * Units and {@linkplain Clue#ofWholeGrid rules of the whole grid} always hold and are never listed.
     *
     * @param verdict on a board that is known to have exactly one solution
     * @param limit all the searches share four times its steps
     * @return empty if the limit leaves a given or a clue in doubt
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
     */
    public static Optional<Selection> of(Verdict verdict, SearchLimit limit) {
        Draft draft = new Draft(verdict);
        Trials trials = draft.trials(limit);
        BitSet redundant = new BitSet();
        for (int part = 0; part < trials.parts(); part++) {
            Found second = trials.stepsLeft() > 0 ? trials.secondSolutionWithout(part) : Found.IN_DOUBT;
            if (second == Found.IN_DOUBT) {
                return Optional.empty();
            }
            redundant.set(part, second == Found.NO);
        }
        return Optional.of(draft.selection(redundant));
    }
}
