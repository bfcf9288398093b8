package sudoku.domain.search;

import java.util.Arrays;
import java.util.List;

/**
 * Units as the search sees them. Immutable.
 *
 * <p>A <i>candidate</i> is one value in one cell. A <i>choice</i> is a set of candidates of which a solution has
 * exactly one: the values of a cell, or the places of a value in a unit. The first n² choices are those of the cells.
 * A <i>slot</i> is a candidate's place in a choice: 32 × the choice + the candidate's bit in that choice's mask.
 */
public final class ChoiceTable {
    private static final int SLOT_BITS = 5;
    private static final int MOST_DIGITS = 25;

    /** Set in the mask of a choice that need not be made: it has been, or its unit is too short to need each value. */
    static final int CLOSED = -1 << MOST_DIGITS;

    final int size;

    /** For each unit, its positions. */
    final int[][] units;

    /** For each candidate, its slots: its cell's first, and then those of its units in their order. */
    final int[][] slots;

    /** For each slot, its candidate. */
    private final int[] candidateAt;

    /** For each choice, its mask with no candidate. */
    final int[] emptyMasks;

    /** The table for units, each given by its positions. Rows come first, and then columns. */
    public ChoiceTable(int size, int[][] units) {
        this.size = size;
        this.units = units;
        int cells = size * size;
        slots = new int[cells * size][];
        emptyMasks = new int[cells + units.length * size];
        candidateAt = new int[emptyMasks.length << SLOT_BITS];
        int[] slotCounts = new int[cells];
        for (int[] unit : units) {
            for (int position : unit) {
                slotCounts[position]++;
            }
        }
        for (int position = 0; position < cells; position++) {
            addCell(position, 1 + slotCounts[position]);
        }
        for (int unit = units.length - 1; unit >= 0; unit--) {
            addUnit(unit, slotCounts);
        }
    }

    private void addCell(int position, int slotCount) {
        for (int value = 0; value < size; value++) {
            slots[position * size + value] = new int[slotCount];
            add(position * size + value, 0, position, value);
        }
    }

    /** Takes the last free slot of each candidate in the unit. */
    private void addUnit(int unit, int[] lastFree) {
        int firstChoice = size * size + unit * size;
        Arrays.fill(emptyMasks, firstChoice, firstChoice + size, units[unit].length < size ? CLOSED : 0);
        for (int place = 0; place < units[unit].length; place++) {
            int position = units[unit][place];
            for (int value = 0; value < size; value++) {
                add(position * size + value, lastFree[position], firstChoice + value, place);
            }
            lastFree[position]--;
        }
    }

    private void add(int candidate, int index, int choice, int bit) {
        int slot = choice << SLOT_BITS | bit;
        slots[candidate][index] = slot;
        candidateAt[slot] = candidate;
    }

    /** The table for these units and some more. */
    ChoiceTable with(List<int[]> more) {
        if (more.isEmpty()) {
            return this;
        }
        int[][] all = Arrays.copyOf(units, units.length + more.size());
        System.arraycopy(more.toArray(new int[0][]), 0, all, units.length, more.size());
        return new ChoiceTable(size, all);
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

    int candidate(int position, int value) {
        return position * size + value - 1;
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
