package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import sudoku.domain.Solutions.Count;

/** A depth-first search that stops at the second solution. One instance serves one board, on one thread. */
final class SolutionCounter {
    private final Candidates candidates;
    private final int stepLimit;
    private final List<int[]> solutions = new ArrayList<>();

    SolutionCounter(Rules rules, int stepLimit) {
        this.candidates = new Candidates(rules);
        this.stepLimit = stepLimit;
    }

    Solutions count(Board board) {
        boolean exhausted = search(candidates.start(board));
        if (solutions.size() == 2) {
            return new Solutions(Count.MULTIPLE, differences(board.size()));
        }
        if (!exhausted) {
            return new Solutions(Count.UNDECIDED, List.of());
        }
        return new Solutions(solutions.isEmpty() ? Count.NONE : Count.UNIQUE, List.of());
    }

    /** Whether it saw every completion of the state: false once it has two, or has used up its steps. */
    private boolean search(int[] state) {
        while (candidates.settle(state)) {
            int position = mostConstrained(state);
            if (position < 0) {
                solutions.add(state);
                return solutions.size() < 2;
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the search was interrupted");
            }
            if (candidates.steps >= stepLimit) {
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

    private List<Cell> differences(int size) {
        List<Cell> cells = new ArrayList<>();
        for (int position = 0; position < size * size; position++) {
            if (solutions.get(0)[position] != solutions.get(1)[position]) {
                cells.add(Cell.at(position, size));
            }
        }
        return cells;
    }
}
