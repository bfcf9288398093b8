package sudoku.domain;

/**
 * Draws the conclusions that need no guess. A state is an array with a mask for each cell, in which bit v − 1 says
 * that the value v may still stand there. One instance serves one search, on one thread.
 */
final class Candidates {
    private final int[][] units;
    private final int[][][] unitsAt;
    private final int size;
    private final int allValues;

    /** Cells that are down to one value, which their peers have yet to lose. */
    private final int[] forced;

    /** For each cell, how often the search has run into a dead end there. */
    final int[] deadEnds;

    private int forcedCount;
    long steps;

    Candidates(Rules rules) {
        units = rules.table.units;
        unitsAt = rules.table.unitsAt;
        size = rules.size();
        allValues = (1 << size) - 1;
        forced = new int[size * size];
        deadEnds = new int[size * size];
    }

    /** The state of a board before any conclusion. {@link #settle} comes next. */
    int[] start(Board board) {
        int[] state = new int[size * size];
        for (int position = 0; position < state.length; position++) {
            int value = board.valueAt(position);
            narrow(state, position, value == Board.BLANK ? allValues : 1 << (value - 1));
        }
        return state;
    }

    /** Leaves a cell these values only. */
    void narrow(int[] state, int position, int values) {
        state[position] = values;
        if (Integer.bitCount(values) == 1) {
            forced[forcedCount++] = position;
        }
    }

    /** Fills forced cells and forced places until there are no more. False at a contradiction. */
    boolean settle(int[] state) {
        do {
            if (!fillForcedCells(state) || !findForcedPlaces(state)) {
                forcedCount = 0;
                return false;
            }
        } while (forcedCount > 0);
        return true;
    }

    /** A cell with one value left takes that value from all cells that share a unit with it. */
    private boolean fillForcedCells(int[] state) {
        while (forcedCount > 0) {
            steps++;
            int position = forced[--forcedCount];
            int value = state[position];
            for (int[] unit : unitsAt[position]) {
                for (int peer : unit) {
                    if ((state[peer] & value) != 0 && peer != position) {
                        if (state[peer] == value) {
                            deadEnds[position]++;
                            deadEnds[peer]++;
                            return false;
                        }
                        narrow(state, peer, state[peer] & ~value);
                    }
                }
            }
        }
        return true;
    }

    /** A unit of n cells needs every value, so a value with one place left in it goes there. */
    private boolean findForcedPlaces(int[] state) {
        for (int[] unit : units) {
            if (unit.length == size && !findForcedPlaces(state, unit)) {
                for (int position : unit) {
                    deadEnds[position]++;
                }
                return false;
            }
        }
        return true;
    }

    private boolean findForcedPlaces(int[] state, int[] unit) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        for (int position : unit) {
            int values = state[position];
            twice |= once & values;
            once |= values;
            placed |= values & ((values & (values - 1)) - 1) >> 31; // the values if there is one alone, else 0
        }
        int onePlace = once & ~twice & ~placed;
        if (onePlace != 0) {
            for (int position : unit) {
                int here = state[position] & onePlace;
                if (Integer.bitCount(here) > 1) {
                    return false;
                }
                if (here != 0) {
                    narrow(state, position, here);
                }
            }
        }
        return once == allValues;
    }
}
