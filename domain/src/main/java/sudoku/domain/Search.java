package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search for solutions. Where {@link Candidates}, and under clues {@link Narrowing}, can conclude no
 * more, it tries a candidate and then goes on without it, so it meets each solution once. All searches of one instance
 * share its steps. Not thread-safe.
 */
final class Search {
    private static final int FIRST_RUN_STEPS = 5000;

    /** Under clues a guess takes many more steps, so a run needs more of them to learn as much. */
    private static final int FIRST_RUN_STEPS_UNDER_CLUES = 50_000;

    private final ChoiceTable choices;
    private final Candidates candidates;

    /** Null without clues. */
    private final @Nullable Narrowing narrowing;

    private final long stepLimit;
    private Runnable beforeLongWork = SearchLimit.GO_ON;
    private long restartAt;

    /** Whether the step limit has cut a search short. */
    boolean gaveUp;

    Search(Rules rules, SearchLimit limit) {
        this(rules, limit.steps());
        beforeLongWork = limit.beforeLongWork();
    }

    Search(Rules rules, long stepLimit) {
        ClueTable clues = rules.clueTable();
        this.choices = clues == null ? rules.table.choices() : clues.choices;
        this.candidates = new Candidates(choices);
        this.stepLimit = stepLimit;
        this.narrowing = clues == null ? null : new Narrowing(clues, candidates, this::isOutOfSteps);
    }

    /** The steps taken so far. */
    long steps() {
        return candidates.steps;
    }

    /** So many solutions of a board, or fewer if it has no more or the search {@link #gaveUp}. */
    List<Board> solutions(Board board, int wanted) {
        List<Board> found = new ArrayList<>();
        // One bad guess near the top can cost millions of steps. So a run that finds nothing is cut short, and a
        // longer one starts, which guesses first where the earlier ones met their dead ends.
        long runSteps = narrowing == null ? FIRST_RUN_STEPS : FIRST_RUN_STEPS_UNDER_CLUES;
        boolean sawAll;
        do {
            restartAt = steps() + runSteps;
            runSteps += runSteps / 2;
            sawAll = search(start(board), found, wanted);
        } while (!sawAll && !gaveUp && found.isEmpty());
        return found;
    }

    private int[] start(Board board) {
        return narrowing == null ? candidates.start(board) : narrowing.start(board);
    }

    private boolean settle(int[] state) {
        return narrowing == null ? candidates.settle(state) : narrowing.settle(state);
    }

    /** Whether it saw every solution of the state: false once it has enough of them, or is out of steps. */
    private boolean search(int[] state, List<Board> found, int wanted) {
        while (settle(state)) {
            int choice = mostConstrained(state);
            if (choice < 0) {
                found.add(Board.of(choices.size, candidates.values, 0));
                return found.size() < wanted;
            }
            if (isOutOfSteps() || (found.isEmpty() && steps() >= restartAt)) {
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
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the search was interrupted");
        }
        if (steps() > 50_000) {
            beforeLongWork.run();
            beforeLongWork = SearchLimit.GO_ON;
        }
        gaveUp = steps() >= stepLimit;
        return gaveUp;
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
