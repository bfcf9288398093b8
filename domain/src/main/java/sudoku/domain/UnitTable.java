package sudoku.domain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A list of units as arrays for the inner loops, worked out once. A unit's number is its place in the list. */
final class UnitTable {
    /** For each unit, the positions of its cells. */
    final int[][] positions;

    /** For each group of 64 units and each position, a bit for every unit of the group that holds the position. */
    final long[][] unitBits;

    /** A set of units, as wide as any other, that is empty. */
    final long[] noUnits;

    /** For each kind, the numbers of its units. */
    final Map<String, int[]> byKind = new HashMap<>();

    /** Whether these are the rows, columns and 3×3 boxes of a 9×9 board, and no more. */
    final boolean isClassicNine;

    private volatile int @Nullable [][] peers;

    UnitTable(int size, List<Unit> units, boolean isClassicNine) {
        this.isClassicNine = isClassicNine;
        positions = new int[units.size()][];
        unitBits = new long[(units.size() - 1) / Long.SIZE + 1][size * size];
        noUnits = new long[unitBits.length];
        for (int unit = 0; unit < positions.length; unit++) {
            List<Cell> cells = units.get(unit).cells();
            if (cells.size() > size) {
                throw new IllegalArgumentException(units.get(unit) + " has more cells than there are values");
            }
            int[] before = byKind.getOrDefault(units.get(unit).kind(), new int[0]);
            int[] sameKind = Arrays.copyOf(before, before.length + 1);
            sameKind[before.length] = unit;
            byKind.put(units.get(unit).kind(), sameKind);
            positions[unit] = new int[cells.size()];
            for (int i = 0; i < cells.size(); i++) {
                int position = cells.get(i).position(size);
                positions[unit][i] = position;
                unitBits[unit / Long.SIZE][position] |= 1L << unit;
            }
        }
    }

    /** For each position, the others that share a unit with it. Only a search needs them, so they wait for one. */
    int[][] peers() {
        int[][] known = peers;
        if (known == null) {
            known = new int[unitBits[0].length][];
            for (int position = 0; position < known.length; position++) {
                known[position] = peersOf(position);
            }
            peers = known;
        }
        return known;
    }

    private int[] peersOf(int position) {
        BitSet found = new BitSet();
        for (long[] unitsAt : unitBits) {
            for (int other = 0; other < unitsAt.length; other++) {
                if (other != position && (unitsAt[other] & unitsAt[position]) != 0) {
                    found.set(other);
                }
            }
        }
        return found.stream().toArray();
    }
}
