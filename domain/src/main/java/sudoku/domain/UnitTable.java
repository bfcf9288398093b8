package sudoku.domain;

import java.util.Arrays;
import java.util.List;

/** A list of units as arrays for the inner loops, worked out once. A position is a cell's place in reading order. */
final class UnitTable {
    /** For each unit, its positions. */
    final int[][] units;

    /** For each position, the units that hold it. */
    final int[][][] unitsAt;

    /** For each group of 64 units and each position, a bit for every unit of the group that holds it. */
    final long[][] unitBits;

    UnitTable(int size, List<Unit> list) {
        units = new int[list.size()][];
        unitsAt = new int[size * size][0][];
        unitBits = new long[(list.size() - 1) / Long.SIZE + 1][size * size];
        for (int unit = 0; unit < units.length; unit++) {
            List<Cell> cells = list.get(unit).cells();
            if (cells.size() > size) {
                throw new IllegalArgumentException(list.get(unit) + " has more cells than there are values");
            }
            units[unit] = new int[cells.size()];
            for (int i = 0; i < cells.size(); i++) {
                int position = cells.get(i).position(size);
                units[unit][i] = position;
                unitsAt[position] = Arrays.copyOf(unitsAt[position], unitsAt[position].length + 1);
                unitsAt[position][unitsAt[position].length - 1] = units[unit];
                unitBits[unit / Long.SIZE][position] |= 1L << unit;
            }
        }
    }
}
