package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Objects;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** A sheet as CSV in UTF-8, with one line for each row, made as it is read. For one thread at a time. */
final class SheetCsv extends InputStream {
    private static final int CHUNK = 32 << 10;

    private final SheetRows rows;
    private final SheetExtent extent;
    private final CellText cellText;
    private final String emptyLine;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private @Nullable Row stored;
    private int lines;

    SheetCsv(SheetRows rows, SheetExtent extent, CellText cellText) {
        this.rows = rows;
        this.extent = extent;
        this.cellText = cellText;
        this.emptyLine = ",".repeat(Math.max(0, extent.columns().cardinality() - 1)) + "\n";
    }

    @Override
    public int read() throws IOException {
        return fill() ? chunk.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int count = Math.min(length, chunk.remaining());
        chunk.get(into, offset, count);
        return count;
    }

    /** A reader takes 0 to mean that it would have to wait, which it never has to here. */
    @Override
    public int available() {
        return chunk.remaining() + (extent.rows() - lines);
    }

    private boolean fill() throws IOException {
        if (chunk.hasRemaining()) {
            return true;
        }
        StringBuilder text = new StringBuilder();
        while (lines < extent.rows() && text.length() < CHUNK) {
            appendLine(text);
        }
        if (text.length() == 0 && extent.damage() != null) {
            throw extent.damage();
        }
        chunk = ByteBuffer.wrap(text.toString().getBytes(UTF_8));
        return chunk.hasRemaining();
    }

    private void appendLine(StringBuilder text) throws IOException {
        lines++;
        if (rows.number() < lines) {
            stored = rows.next();
        }
        if (stored == null || rows.number() != lines) {
            text.append(emptyLine);
            return;
        }
        BitSet columns = extent.columns();
        for (int column = columns.nextSetBit(0); column >= 0; column = columns.nextSetBit(column + 1)) {
            text.append(column == 0 ? "" : ",").append(cellText.field(stored, column));
        }
        text.append('\n');
    }

    @Override
    public void close() {
        rows.close();
    }
}
