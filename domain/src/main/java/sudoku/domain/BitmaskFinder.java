package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.scan.ClassicNine;

/**
 * Keeps, for each value, a word with a bit for every unit in which the value has been seen. A cell then tests and
 * marks all its units at once, so one pass over the cells decides 64 units.
 */
final class BitmaskFinder implements DuplicateFinder {
    @Override
    public List<Unit> brokenUnits(Board board, Rules rules) {
        List<Unit> broken = new ArrayList<>();
        long[][] groups = rules.table.unitBits;
        for (int group = 0; group < groups.length; group++) {
            for (long bits = brokenAmong(board, groups[group]); bits != 0; bits &= bits - 1) {
                broken.add(rules.units().get(group * Long.SIZE + Long.numberOfTrailingZeros(bits)));
            }
        }
        return broken;
    }

    @Override
    public boolean hasDuplicate(Board board, Rules rules) {
        boolean classic = rules.table.isClassicNine;
        return classic ? ClassicNine.hasDuplicate(board.values) : DuplicateFinder.super.hasDuplicate(board, rules);
    }

    private static long brokenAmong(Board board, long[] unitsAt) {
        long[] seenIn = new long[board.size() + 1];
        long broken = 0;
        for (int position = 0; position < unitsAt.length; position++) {
            int value = board.valueAt(position);
            long seen = seenIn[value];
            broken |= seen & unitsAt[position];
            seenIn[value] = seen | unitsAt[position];
            seenIn[Board.BLANK] = 0; // blanks never conflict; clearing their word is faster than testing for them
        }
        return broken;
    }
}
