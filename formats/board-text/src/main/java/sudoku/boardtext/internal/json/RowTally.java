package sudoku.boardtext.internal.json;

import sudoku.domain.Board;

/** Counts the members of one object that could be rows, to notice a board with a key for each row. For one thread. */
final class RowTally {
    private final int members;
    private final int[] rowsOfWidth = new int[Board.MAX_SIZE + 1];

    RowTally(int members) {
        this.members = members;
    }

    /** For an object that is too long to hold, so that its members cannot be counted first. */
    static RowTally ofLongObject() {
        return new RowTally(Integer.MAX_VALUE);
    }

    /**
     * Adds a member by its width as a row, or 0 if it is none, and tells whether that completes a board. In an object
     * with just a board's number of members, one may be damaged.
     */
    boolean add(int width) {
        return width > 0 && ++rowsOfWidth[width] == (members == width ? width - 1 : width);
    }
}
