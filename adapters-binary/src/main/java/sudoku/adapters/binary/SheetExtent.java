package sudoku.adapters.binary;

import java.io.IOException;
import java.util.BitSet;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * The rectangle that a sheet's CSV covers, measured in a pass of its own, since the size that a sheet declares is often
 * false. As in a spreadsheet's export it starts at A1 and takes in cells that are only formatted, which may be a grid's
 * last blanks. But no board has more than 25 blanks in a line, so longer runs of empty columns, and of empty rows at
 * the end, are cut to that: a stray cell at XFD1048576 would otherwise make 17 GB of commas.
 *
 * @param columns the columns to write, from 0
 * @param rows how many rows to write
 * @param csvLength the characters of the CSV
 * @param damage why the sheet cannot be read past those rows
 */
record SheetExtent(
        BitSet columns, int rows, long csvLength, @Nullable Refusal damage) {
    private static final int MARGIN = Board.MAX_SIZE;

    /** Measures a sheet, and refuses it if it passes a limit, alone or with the CSV of the sheets before it. */
    static SheetExtent of(Sheet sheet, CellText cellText, long lengthBefore) throws IOException {
        BitSet columns = new BitSet();
        columns.set(0, MARGIN);
        int width = 0;
        int lastStored = 0;
        int lastFilled = 0;
        long length = 0;
        Refusal damage = null;
        try (SheetRows rows = new SheetRows(sheet)) {
            while (true) {
                Row row;
                try {
                    row = rows.next();
                } catch (Refusal e) {
                    damage = e;
                    break;
                }
                if (row == null) {
                    break;
                }
                long filled = measure(row, cellText, columns);
                length += filled;
                Limit.INFLATED.check(lengthBefore + length);
                width = Math.max(width, row.getCellCount());
                lastStored = rows.number();
                lastFilled = filled > 0 ? lastStored : lastFilled;
            }
        }
        BitSet written = columns.get(0, width);
        int height = Math.min(lastStored, lastFilled + MARGIN);
        length += (long) height * Math.max(1, written.cardinality());
        Limit.INFLATED.check(lengthBefore + length);
        return new SheetExtent(written, height, length, damage);
    }

    /** The length of a row's fields. It marks their columns, and the margin after each. */
    private static long measure(Row row, CellText cellText, BitSet columns) throws IOException {
        long length = 0;
        for (int column = 0; column < row.getCellCount(); column++) {
            int field = cellText.field(row, column).length();
            if (field > 0) {
                length += field;
                Limit.PIECE.check(length);
                columns.set(column, column + 1 + MARGIN);
            }
        }
        return length;
    }
}
