package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** A depth-first search for solutions. All searches of one instance share its steps. Not thread-safe. */
final class Search {
    private final Candidates candidates;
    private final int stepLimit;
    private final int size;
    private List<Board> solutions = new ArrayList<>();
    private int wanted;
    private boolean gaveUp;

    Search(Rules rules, int stepLimit) {
        this.candidates = new Candidates(rules);
        this.stepLimit = stepLimit;
        this.size = rules.size();
    }

    /** So many solutions of a board, or fewer if it has no more or the search {@link #gaveUp}. */
    List<Board> solutions(Board board, int atMost) {
        solutions = new ArrayList<>();
        wanted = atMost;
        search(candidates.start(board));
        return solutions;
    }

    /** Whether a search has been cut short by the step limit. */
    boolean gaveUp() {
        return gaveUp;
    }

    /** Whether it saw every completion of the state: false once it has enough, or has used up its steps. */
    private boolean search(int[] state) {
        while (candidates.settle(state)) {
            int position = mostConstrained(state);
            if (position < 0) {
                byte[] values = new byte[state.length];
                for (int at = 0; at < values.length; at++) {
                    values[at] = (byte) (Integer.numberOfTrailingZeros(state[at]) + 1);
                }
                solutions.add(Board.of(size, values, 0));
                return solutions.size() < wanted;
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the search was interrupted");
            }
            if (candidates.steps >= stepLimit) {
                gaveUp = true;
                return false;
            }
            int value = Integer.lowestOneBit(state[position]);
            int[] guess = state.clone();
            candidates.narrow(guess, position, value);
            if (!search(guess)) {
                return false;
            }
            candidates.narrow(state, position, state[position] & ~value);
        }
        return true;
    }

    /**
     * The open cell with the fewest values for the dead ends met there, or −1 if none is open. Counting dead ends
     * draws the search to the corner that makes a sparse board impossible, instead of refilling the rest for ever.
     */
    private int mostConstrained(int[] state) {
        int best = -1;
        long bestValues = 1;
        long bestWeight = 0;
        for (int position = 0; position < state.length; position++) {
            int values = Integer.bitCount(state[position]);
            int weight = candidates.deadEnds[position] + 1;
            if (values > 1 && values * bestWeight < bestValues * weight) {
                best = position;
                bestValues = values;
                bestWeight = weight;
            }
        }
        return best;
    }
}
