package sudoku.adapters.format.read;

import java.util.List;

/**
 * A row of a grid.
 *
 * @param line where it starts
 * @param lastLine where it ends, as a row in brackets may be wrapped
 * @param gap how strongly it is parted from the row before: the sum of the weights of the lines between
 */
record Row(long line, long lastLine, List<String> tokens, int gap) {
    static final int FRAME = 1;
    static final int EMPTY_LINE = 10;
    static final int TITLE = 1000;

    /** A flat list of all cells that goes over several lines, as NumPy prints one. */
    boolean isWrappedBoard() {
        return lastLine > line && tokens.size() > Tokens.WIDEST_ROW;
    }

    /** A table's {@code ,,,,,,,,}. */
    boolean isEmpty() {
        return tokens.stream().allMatch(String::isEmpty);
    }
}
