package sudoku.domain;

/**
 * Keeps, for each value, a word with a bit for every unit in which the value has been seen. A cell then tests and
 * marks all its units at once, so one pass over the cells decides 64 units.
 */
final class BitmaskFinder implements DuplicateFinder {
    @Override
    public boolean hasDuplicate(Board board, UnitTable units) {
        if (units.isClassicNine) {
            return ClassicNine.hasDuplicate(board);
        }
        for (long[] group : units.unitBits) {
            if (brokenAmong(board, group) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long[] brokenUnits(Board board, UnitTable units) {
        long[] broken = new long[units.unitBits.length];
        for (int group = 0; group < broken.length; group++) {
            broken[group] = brokenAmong(board, units.unitBits[group]);
        }
        return broken;
    }

    private static long brokenAmong(Board board, long[] unitsAt) {
        long[] seenIn = new long[board.size() + 1];
        long broken = 0;
        for (int position = 0; position < unitsAt.length; position++) {
            int value = board.valueAt(position);
            long seen = seenIn[value];
            broken |= seen & unitsAt[position];
            seenIn[value] = seen | unitsAt[position];
            seenIn[Board.BLANK] = 0; // forgetting blanks costs less than a branch around them
        }
        return broken;
    }
}
