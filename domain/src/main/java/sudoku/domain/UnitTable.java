package sudoku.domain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.search.ChoiceTable;

/** A list of units as arrays for the inner loops, worked out once. A position is a cell's place in reading order. */
final class UnitTable {
    final int size;

    /** For each unit, its positions. */
    final int[][] units;

    /** For each group of 64 units and each position, a bit for every unit of the group that holds it. */
    final long[][] unitBits;

    final boolean isClassicNine;
    private volatile @Nullable ChoiceTable choices;

    UnitTable(int size, List<Unit> list, boolean isClassicNine) {
        this.size = size;
        this.isClassicNine = isClassicNine;
        units = new int[list.size()][];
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
                unitBits[unit / Long.SIZE][position] |= 1L << (unit % Long.SIZE);
            }
        }
    }

    /** Made when first needed, as most rules are never searched. Threads that race here make equal tables. */
    ChoiceTable choices() {
        if (choices == null) {
            choices = new ChoiceTable(size, units);
        }
        return choices;
    }
}
