package sudoku.domain.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search for solutions. Where {@link Candidates}, and under clues {@link Narrowing}, can conclude no
 * more, it tries a candidate and then goes on without it, so it meets each solution once. Not thread-safe.
 *
 * <p>A search throws {@link CancellationException} if its thread is interrupted.
 */
public final class Search {
    private static final int NO_CANDIDATE = -1;
    private static final int FIRST_RUN_STEPS = 5000;

    /** Under clues a guess takes many more steps, so a run needs more of them to learn as much. */
    private static final int FIRST_RUN_STEPS_UNDER_CLUES = 50_000;

    private final ChoiceTable choices;
    private final Candidates candidates;

    /** Null without clues. */
    private final @Nullable Narrowing narrowing;

    private final Budget steps;
    private long restartAt;
    private boolean gaveUp;

    /** A search under units alone. All its work comes out of the budget. */
    public Search(ChoiceTable units, Budget steps) {
        this(units, null, steps);
    }

    /** A search under units and clues. All its work comes out of the budget. */
    public Search(ClueTable clues, Budget steps) {
        this(clues.choices, clues, steps);
    }

    private Search(ChoiceTable choices, @Nullable ClueTable clues, Budget steps) {
        this.choices = choices;
        this.candidates = new Candidates(choices);
        this.steps = steps;
        this.narrowing = clues == null ? null : new Narrowing(clues, candidates, this::isOutOfSteps);
    }

    /** Whether the budget has cut a search short. */
    public boolean gaveUp() {
        return gaveUp;
    }

    /** The values of so many solutions of a board, or of fewer if it has no more or the search {@link #gaveUp}. */
    public List<byte[]> solutions(byte[] board, int wanted) {
        return solutionsAvoiding(board, NO_CANDIDATE, wanted);
    }

    /** Only those that lack one candidate of a blank cell. */
    List<byte[]> solutionsAvoiding(byte[] board, int candidate, int wanted) {
        gaveUp = false;
        List<byte[]> found = new ArrayList<>();
        // One bad guess near the top can cost millions of steps. So a run that finds nothing is cut short, and a
        // longer one starts, which guesses first where the earlier ones met their dead ends.
        long runSteps = narrowing == null ? FIRST_RUN_STEPS : FIRST_RUN_STEPS_UNDER_CLUES;
        boolean sawAll;
        do {
            restartAt = steps.spent() + runSteps;
            runSteps += runSteps / 2;
            int[] state = start(board);
            if (candidate != NO_CANDIDATE) {
                candidates.strike(state, candidate);
            }
            sawAll = search(state, found, wanted);
            spendSteps();
        } while (!sawAll && !gaveUp && found.isEmpty());
        return found;
    }

    /** For each position, its dead ends. One of a unit is spread over its cells, so one of a cell counts n times. */
    long[] deadEndsByPosition() {
        long[] deadEnds = new long[choices.size * choices.size];
        for (int position = 0; position < deadEnds.length; position++) {
            int headStart = narrowing == null ? 0 : narrowing.headStart(position);
            deadEnds[position] = (long) choices.size * (candidates.deadEnds[position] - headStart);
        }
        for (int choice = deadEnds.length; choice < candidates.deadEnds.length; choice++) {
            for (int position : choices.unitOf(choice)) {
                deadEnds[position] += candidates.deadEnds[choice];
            }
        }
        return deadEnds;
    }

    private int[] start(byte[] board) {
        return narrowing == null ? candidates.start(board) : narrowing.start(board);
    }

    private boolean settle(int[] state) {
        return narrowing == null ? candidates.settle(state) : narrowing.settle(state);
    }

    /** Whether it saw every solution of the state: false once it has enough of them, or is out of steps. */
    private boolean search(int[] state, List<byte[]> found, int wanted) {
        while (settle(state)) {
            if (isOutOfSteps()) {
                return false;
            }
            int choice = mostConstrained(state);
            if (choice < 0) {
                found.add(candidates.values.clone());
                return found.size() < wanted;
            }
            if (found.isEmpty() && steps.spent() >= restartAt) {
                return false;
            }
            int candidate = choices.first(choice, state[choice]);
            int[] guess = state.clone();
            candidates.place(guess, candidate);
            if (!search(guess, found, wanted)) {
                return false;
            }
            candidates.strike(state, candidate);
        }
        return !gaveUp;
    }

    /** Gives up if the steps are spent. Every long stretch of work asks, so this is where an interrupt is noticed. */
    private boolean isOutOfSteps() {
        stopIfInterrupted();
        spendSteps();
        gaveUp = steps.left() < 0;
        return gaveUp;
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the search was interrupted");
        }
    }

    private void spendSteps() {
        steps.spend(candidates.steps);
        candidates.steps = 0;
    }

    /**
     * The open choice with the lowest ratio of candidates to dead ends, or −1 if none is open. Counting dead ends leads
     * the search to the part that makes a sparse board impossible, so that it does not keep refilling the rest.
     */
    private int mostConstrained(int[] state) {
        int best = -1;
        long bestCount = 1;
        long bestWeight = 0;
        int[] deadEnds = candidates.deadEnds;
        for (int choice = 0; choice < deadEnds.length; choice++) {
            int count = Integer.bitCount(state[choice]);
            int weight = zeroIfClosed(state[choice], deadEnds[choice] + 1);
            if (count * bestWeight < bestCount * weight) {
                best = choice;
                bestCount = count;
                bestWeight = weight;
            }
        }
        return best;
    }

    /** A closed mask is negative. Using its sign avoids a branch that would be mispredicted too often. */
    private static int zeroIfClosed(int mask, int weight) {
        return weight & ~(mask >> 31);
    }
}
