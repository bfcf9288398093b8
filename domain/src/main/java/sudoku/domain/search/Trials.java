package sudoku.domain.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches one puzzle again and again, with some of its parts left out. The parts are its filled cells in reading
 * order, and then its clues. All trials share one budget, and what has been prepared for a clue. Not thread-safe.
 */
public final class Trials {
    /** Whether a trial found what it looked for. */
    public enum Found {
        /** It did. */
        YES,
        /** There is no such thing. */
        NO,
        /** Its steps ran out. */
        IN_DOUBT
    }

    /** Setting out so many cells takes about as long as a step. */
    private static final int CELLS_PER_STEP = 4;

    final int size;
    private final ChoiceTable units;
    private final List<Constraint> always;
    private final byte[] board;
    private final int[] filled;
    private final List<List<Constraint>> clues;
    private final Budget steps;
    private final long stepLimit;
    private final Refiner refiner;

    /** The last search serves again while the same clues are kept. */
    private @Nullable Search last;

    private BitSet lastClues = new BitSet();

    /**
     * Trials of a board.
     *
     * @param always the constraints that are never left out
     * @param clues for each clue that may be left out, its constraints
     */
    public Trials(
            ChoiceTable units, List<Constraint> always, byte[] board, List<List<Constraint>> clues, Budget steps) {
        this.size = units.size;
        this.units = units;
        this.always = always;
        this.board = board;
        this.filled = IntStream.range(0, size * size)
                .filter(position -> board[position] != 0)
                .toArray();
        this.clues = clues;
        this.steps = steps;
        this.stepLimit = steps.left();
        this.refiner = new Refiner(size, steps);
    }

    /** How many parts the puzzle has. */
    public int parts() {
        return filled.length + clues.size();
    }

    /** Looks for a second solution that a puzzle with exactly one would have without a part. */
    public Found secondSolutionWithout(int part) {
        BitSet kept = allParts();
        kept.clear(part);
        Search search = searchUnder(kept, stepsLeft());
        if (part < filled.length) {
            // Any other solution has another digit in that cell, so the known one need not be found again.
            int given = units.candidate(filled[part], board[filled[part]]);
            return found(search.solutionsAvoiding(values(kept), given, 1), 1, search);
        }
        return found(search.solutions(values(kept), 2), 2, search);
    }

    /** Looks for a solution that keeps these parts, for at most so many steps. */
    Found solution(BitSet kept, long mostSteps) {
        Search search = searchUnder(kept, mostSteps);
        return found(search.solutions(values(kept), 1), 1, search);
    }

    /** For each position, how often the searches with the clues of the last trial met a dead end there. */
    long[] deadEnds() {
        return last == null ? new long[size * size] : last.deadEndsByPosition();
    }

    BitSet allParts() {
        BitSet all = new BitSet();
        all.set(0, parts());
        return all;
    }

    IntStream positionsOf(int part) {
        return part < filled.length
                ? IntStream.of(filled[part])
                : clues.get(part - filled.length).stream().flatMapToInt(each -> Arrays.stream(each.positions));
    }

    long stepsSpent() {
        return steps.spent();
    }

    /** The steps that further trials may take. */
    public long stepsLeft() {
        return stepLimit - steps.spent();
    }

    /** Setting up costs steps too, or very many easy trials would have no bound. */
    private Search searchUnder(BitSet kept, long mostSteps) {
        Search.stopIfInterrupted();
        BitSet keptClues = kept.get(filled.length, parts());
        if (last == null || !keptClues.equals(lastClues)) {
            List<Constraint> constraints = new ArrayList<>(always);
            keptClues.stream().forEach(clue -> constraints.addAll(clues.get(clue)));
            steps.spend(size * size + constraints.size());
            last = constraints.isEmpty()
                    ? new Search(units, steps)
                    : new Search(new ClueTable(units, constraints, refiner), steps);
            lastClues = keptClues;
        }
        steps.spend(size * size / CELLS_PER_STEP);
        steps.allow(Math.min(mostSteps, stepsLeft()));
        return last;
    }

    private byte[] values(BitSet kept) {
        byte[] values = new byte[size * size];
        kept.get(0, filled.length).stream().forEach(part -> values[filled[part]] = board[filled[part]]);
        return values;
    }

    private static Found found(List<byte[]> solutions, int wanted, Search search) {
        if (solutions.size() == wanted) {
            return Found.YES;
        }
        return search.gaveUp() ? Found.IN_DOUBT : Found.NO;
    }
}
