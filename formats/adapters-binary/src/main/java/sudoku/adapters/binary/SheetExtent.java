package sudoku.adapters.binary;

import java.util.BitSet;
import sudoku.adapters.binary.SheetRows.Cell;
import sudoku.adapters.binary.SheetRows.Row;
import sudoku.domain.Board;

/**
 * The rectangle that a sheet's CSV covers, measured from its rows, since the size that a sheet declares is often false.
 * As in a spreadsheet's export it starts at A1 and takes in cells that are only formatted, which may be a board's last
 * blanks. But no grid has more than 25 blanks in a line, so longer runs of empty columns, and of empty rows at the end,
 * are cut to that: a stray cell at XFD1048576 would otherwise make 17 GB of commas.
 */
final class SheetExtent {
    private static final int MARGIN = Board.MAX_SIZE;

    private final BitSet columns = new BitSet();
    private int width;
    private int storedRows;
    private int filledRows;
    private long textLength;

    SheetExtent() {
        columns.set(0, MARGIN);
    }

    void add(Row row) {
        storedRows = row.index() + 1;
        for (Cell cell : row.cells()) {
            width = Math.max(width, cell.column() + 1);
            if (!cell.text().isEmpty()) {
                textLength += cell.text().length();
                filledRows = storedRows;
                columns.set(cell.column(), cell.column() + 1 + MARGIN);
            }
        }
    }

    /** The columns to write, from 0. */
    BitSet columns() {
        return columns.get(0, width);
    }

    int rows() {
        return Math.min(storedRows, filledRows + MARGIN);
    }

    /** The characters of the cells so far. */
    long textLength() {
        return textLength;
    }

    /** The characters of the CSV, but for quotes. */
    long csvLength() {
        return textLength + (long) rows() * Math.max(1, columns().cardinality());
    }
}
