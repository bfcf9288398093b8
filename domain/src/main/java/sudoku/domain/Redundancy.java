package sudoku.domain;

import java.util.BitSet;
import java.util.Optional;

/** Says what a puzzle could do without. Thread-safe. */
public final class Redundancy {
    private Redundancy() {}

    /**
     * Each given and clue without which, taken alone, the solution is still unique. Empty if the limit leaves one in
     * doubt.
     *
     * @param verdict on a board that is known to have exactly one solution
     * @throws java.util.concurrent.CancellationException if the thread is interrupted; it stays so
     */
    public static Optional<Selection> of(Verdict verdict, SearchLimit limit) {
        Draft draft = new Draft(verdict, limit);
        BitSet spare = new BitSet();
        for (int part : draft.allParts().stream().toArray()) {
            BitSet others = draft.allParts();
            others.clear(part);
            Solutions.Count count = draft.count(others);
            if (count == Solutions.Count.UNDECIDED) {
                return Optional.empty();
            }
            spare.set(part, count == Solutions.Count.UNIQUE);
        }
        return Optional.of(draft.selection(spare));
    }
}
