package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * A depth-first search for solutions. Where {@link Candidates} can conclude no more, it tries a candidate and then
 * goes on without it, so it meets each solution once. All searches of one instance share its steps. Not thread-safe.
 */
final class Search {
    private static final int FIRST_RUN_STEPS = 5000;

    private final Rules rules;
    private final Candidates candidates;
    private final int stepLimit;
    private long restartAt;

    /** Whether the step limit has cut a search short. */
    boolean gaveUp;

    Search(Rules rules, int stepLimit) {
        this.rules = rules;
        this.candidates = new Candidates(rules);
        this.stepLimit = stepLimit;
    }

    /** So many solutions of a board, or fewer if it has no more or the search {@link #gaveUp}. */
    List<Board> solutions(Board board, int wanted) {
        List<Board> found = new ArrayList<>();
        // One bad guess near the top can cost millions of steps. So a run that finds nothing is cut short, and a
        // longer one starts, which guesses first where the earlier ones met their dead ends.
        for (long run = FIRST_RUN_STEPS; ; run += run / 2) {
            restartAt = candidates.steps + run;
            if (search(candidates.start(board), found, wanted) || gaveUp || !found.isEmpty()) {
                return found;
            }
        }
    }

    /** Whether it saw every solution of the state: false once it has enough of them, or is out of steps. */
    private boolean search(int[] state, List<Board> found, int wanted) {
        while (candidates.settle(state)) {
            int choice = mostConstrained(state);
            if (choice < 0) {
                found.add(Board.of(rules.size(), candidates.values, 0));
                return found.size() < wanted;
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the search was interrupted");
            }
            gaveUp = candidates.steps >= stepLimit;
            if (gaveUp || (found.isEmpty() && candidates.steps >= restartAt)) {
                return false;
            }
            int candidate = rules.table.choices().first(choice, state[choice]);
            int[] guess = state.clone();
            candidates.place(guess, candidate);
            if (!search(guess, found, wanted)) {
                return false;
            }
            candidates.strike(state, candidate);
        }
        return true;
    }

    /**
     * The open choice with the lowest ratio of candidates to dead ends, or −1 if none is open. Counting dead ends leads
     * the search to the part that makes a sparse board impossible, so that it does not keep refilling the rest.
     */
    private int mostConstrained(int[] state) {
        int best = -1;
        long bestCount = 1;
        long bestWeight = 0;
        for (int choice = 0; choice < state.length; choice++) {
            int count = Integer.bitCount(state[choice]);
            int weight = (candidates.deadEnds[choice] + 1) & ~(state[choice] >> 31); // 0 if closed, with no branch
            if (count * bestWeight < bestCount * weight) {
                best = choice;
                bestCount = count;
                bestWeight = weight;
            }
        }
        return best;
    }
}
