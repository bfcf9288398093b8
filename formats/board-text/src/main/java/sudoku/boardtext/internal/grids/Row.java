package sudoku.boardtext.internal.grids;

import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/**
 * A row of a grid, whose cells have not been read yet.
 *
 * @param first the index of the line on which it starts
 * @param last that of the line on which it ends, as a row in brackets may be wrapped
 * @param gap how strongly it is parted from the row before: the sum of the weights of the lines between
 * @param stray for a line that is no row but may not be skipped, what it holds
 */
record Row(
        int first, int last, Span text, int gap, @Nullable Scan stray) {
    static final int FRAME = 1;
    static final int EMPTY_LINE = 10;
    static final int TITLE = 1000;

    /** A table's {@code ,,,,,,,,}. */
    boolean isEmpty() {
        return stray == null && !Separators.hasWord(text);
    }
}
