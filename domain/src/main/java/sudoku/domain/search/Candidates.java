package sudoku.domain.search;

import static sudoku.domain.search.ChoiceTable.CLOSED;
import static sudoku.domain.search.ChoiceTable.bitOf;
import static sudoku.domain.search.ChoiceTable.choiceOf;
import static sudoku.domain.search.ChoiceTable.isOpen;

/**
 * Draws the conclusions that need no guess. None of them loses a solution. Not thread-safe.
 *
 * <p>A state has a mask for each choice of the {@link ChoiceTable}, with a bit for each candidate that is left.
 */
final class Candidates {
    private final ChoiceTable table;

    /** Choices that have come down to two candidates or fewer, and have yet to be looked at. */
    private final int[] queue;

    private int queued;

    /** For each choice, how often it has run out of candidates. */
    final int[] deadEnds;

    /** The value that each cell was last given. Once all choices are closed, this is the solution. */
    final byte[] values;

    /** The steps that have yet to be taken from the budget. */
    long steps;

    Candidates(ChoiceTable table) {
        this.table = table;
        deadEnds = new int[table.emptyMasks.length];
        queue = new int[3 * deadEnds.length + 1]; // each choice with 2, 1 and 0 left, and a spare for note()
        values = new byte[table.size * table.size];
    }

    /** The state in which the filled cells are placed, unless they conflict, and a blank has what its units lack. */
    int[] start(byte[] board) {
        System.arraycopy(board, 0, values, 0, values.length);
        int[] taken = valuesOfPeers();
        int[] state = table.emptyMasks.clone();
        int everyValue = ((1 << table.size) - 1) << 1;
        for (int position = 0; position < taken.length; position++) {
            boolean blank = values[position] == 0;
            int offered = blank ? everyValue : 1 << values[position];
            int left = (offered & ~taken[position]) >> 1; // a mask has the value 1 in bit 0
            for (; left != 0; left &= left - 1) {
                for (int slot : table.slots[table.first(position, left)]) {
                    state[choiceOf(slot)] |= bitOf(slot) | (blank ? 0 : CLOSED);
                }
            }
        }
        for (int choice = 0; choice < state.length; choice++) {
            note(choice, state[choice]);
        }
        return state;
    }

    /** For each position, a mask in which bit v says that another cell of one of its units has the value v. */
    private int[] valuesOfPeers() {
        int[] taken = new int[values.length];
        for (int[] unit : table.units) {
            int once = 0;
            int twice = 0;
            for (int position : unit) {
                twice |= once & (1 << values[position]);
                once |= 1 << values[position];
            }
            for (int position : unit) {
                taken[position] |= twice | (once & ~(1 << values[position]));
            }
        }
        return taken;
    }

    /** Concludes until nothing more follows. False if a choice runs out of candidates, so that there is no solution. */
    boolean settle(int[] state) {
        int nextForced = 0;
        for (int nextPair = 0; nextPair < queued; nextPair++) {
            // Pairs wait until nothing is forced, as most of them are gone by then.
            for (; nextForced < queued; nextForced++) {
                int choice = queue[nextForced];
                if (state[choice] == 0) {
                    deadEnds[choice]++;
                    abandon();
                    return false;
                }
                if (Integer.bitCount(state[choice]) == 1) {
                    place(state, table.first(choice, state[choice]));
                }
            }
            int choice = queue[nextPair];
            if (isOpen(state[choice]) && table.isOfUnit(choice)) {
                lockPair(state, choice, state[choice]);
            }
        }
        queued = 0;
        return true;
    }

    /** Drops what has yet to be looked at, as the state has turned out to be a dead end. */
    void abandon() {
        queued = 0;
    }

    /** Puts a value in a cell, which closes every choice that the candidate is in and strikes its rivals there. */
    void place(int[] state, int candidate) {
        steps++;
        values[table.positionOf(candidate)] = (byte) table.valueOf(candidate);
        for (int slot : table.slots[candidate]) {
            state[choiceOf(slot)] |= CLOSED;
            strikeAllBut(state, choiceOf(slot), bitOf(slot));
        }
    }

    /**
     * A value has two places left in a unit. If both are in a second unit too, the value has no other place there.
     * Rows, columns and boxes have the same index in both lists; a missed unit of another kind only costs time.
     */
    private void lockPair(int[] state, int choice, int pair) {
        int[] one = table.slots[table.first(choice, pair)];
        int[] other = table.slots[table.first(choice, pair & (pair - 1))];
        for (int i = 1; i < Math.min(one.length, other.length); i++) {
            if (choiceOf(one[i]) == choiceOf(other[i])) {
                strikeAllBut(state, choiceOf(one[i]), bitOf(one[i]) | bitOf(other[i]));
            }
        }
    }

    private void strikeAllBut(int[] state, int choice, int kept) {
        for (int rest = state[choice] & ~(kept | CLOSED); rest != 0; rest &= rest - 1) {
            strike(state, table.first(choice, rest));
        }
    }

    /** Takes a candidate out of every choice that it is in. */
    void strike(int[] state, int candidate) {
        for (int slot : table.slots[candidate]) {
            int choice = choiceOf(slot);
            int left = state[choice] & ~bitOf(slot);
            state[choice] = left;
            note(choice, left);
        }
    }

    /** Queues a choice if its mask has fewer than three bits. A branch here would be mispredicted too often. */
    private void note(int choice, int mask) {
        queue[queued] = choice;
        queued += oneIfNegative(Integer.bitCount(mask) - 3);
    }

    private static int oneIfNegative(int number) {
        return number >>> 31;
    }
}
