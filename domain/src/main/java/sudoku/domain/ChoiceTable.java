package sudoku.domain;

import java.util.Arrays;

/**
 * The rules as the search sees them. Immutable.
 *
 * <p>A <i>candidate</i> is one value in one cell. A <i>choice</i> is a set of candidates of which a solution has
 * exactly one: the values of a cell, or the places of a value in a unit. The first n² choices are those of the cells.
 * A <i>slot</i> is a candidate's place in a choice: 32 × the choice + the candidate's bit in that choice's mask.
 */
final class ChoiceTable {
    private static final int SLOT_BITS = 5;

    /** Set in the mask of a choice that need not be made: it has been, or its unit is too short to need each value. */
    static final int CLOSED = -1 << Board.MAX_SIZE;

    final int size;

    /** For each unit, its positions. */
    final int[][] units;

    /** For each candidate, its slots: its cell's first, and then those of its units in their order. */
    final int[][] slots;

    /** For each slot, its candidate. */
    private final int[] candidateAt;

    /** For each choice, its mask with no candidate. */
    final int[] emptyMasks;

    ChoiceTable(int size, int[][] units) {
        this.size = size;
        this.units = units;
        int cells = size * size;
        slots = new int[cells * size][0];
        emptyMasks = new int[cells + units.length * size];
        candidateAt = new int[emptyMasks.length << SLOT_BITS];
        for (int value = 0; value < size; value++) {
            for (int position = 0; position < cells; position++) {
                add(position * size + value, position, value);
            }
            for (int unit = 0; unit < units.length; unit++) {
                int choice = cells + unit * size + value;
                emptyMasks[choice] = units[unit].length < size ? CLOSED : 0;
                for (int place = 0; place < units[unit].length; place++) {
                    add(units[unit][place] * size + value, choice, place);
                }
            }
        }
    }

    private void add(int candidate, int choice, int bit) {
        int slot = choice << SLOT_BITS | bit;
        slots[candidate] = Arrays.copyOf(slots[candidate], slots[candidate].length + 1);
        slots[candidate][slots[candidate].length - 1] = slot;
        candidateAt[slot] = candidate;
    }

    static int choiceOf(int slot) {
        return slot >> SLOT_BITS;
    }

    /** A slot's bit in the mask of its choice. Java shifts an int by the low five bits of the distance alone. */
    static int bitOf(int slot) {
        return 1 << slot;
    }

    static boolean isOpen(int mask) {
        return (mask & CLOSED) == 0;
    }

    int positionOf(int candidate) {
        return choiceOf(slots[candidate][0]);
    }

    int valueOf(int candidate) {
        return Integer.numberOfTrailingZeros(bitOf(slots[candidate][0])) + 1;
    }

    /** Whether a choice is among the places of a value in a unit, and not among the values of a cell. */
    boolean isOfUnit(int choice) {
        return choice >= size * size;
    }

    /** The positions of the unit in which a choice places a value. */
    int[] unitOf(int choice) {
        return units[(choice - size * size) / size];
    }

    /** The value that a choice places in a unit, as its bit in the mask of a cell. */
    int valueBitOf(int choice) {
        return 1 << (choice % size);
    }

    /** The candidate of the lowest bit in a mask of a choice. */
    int first(int choice, int mask) {
        return candidateAt[choice << SLOT_BITS | Integer.numberOfTrailingZeros(mask)];
    }
}
