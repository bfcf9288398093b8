package sudoku.adapters.binary;

import java.io.IOException;
import java.util.Iterator;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** One pass over the rows that a sheet stores, with their numbers. For one thread at a time. */
final class SheetRows implements AutoCloseable {
    private static final int ROWS = 1 << 20;

    private final Stream<Row> stream;
    private final Iterator<Row> rows;
    private int number;

    SheetRows(Sheet sheet) throws Refusal {
        try {
            stream = sheet.openStream();
        } catch (IOException | RuntimeException e) {
            throw Refusal.of(e);
        }
        rows = stream.iterator();
    }

    /** The next stored row, or null at the end. */
    @Nullable
    Row next() throws Refusal {
        Row row;
        try {
            row = rows.hasNext() ? rows.next() : null;
        } catch (RuntimeException e) {
            throw Refusal.of(e);
        }
        if (row != null) {
            // A row need not state its number, and the library then counts from 0.
            number = Math.max(number + 1, row.getRowNum());
            if (number > ROWS) {
                throw Refusal.damaged("a row is past row " + ROWS);
            }
        }
        return row;
    }

    /** The number of the last row that was returned, from 1. */
    int number() {
        return number;
    }

    @Override
    public void close() {
        stream.close();
    }
}
