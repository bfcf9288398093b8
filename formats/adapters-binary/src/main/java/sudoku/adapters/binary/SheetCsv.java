package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.SheetRows.Cell;
import sudoku.adapters.binary.SheetRows.Row;

/**
 * A sheet as CSV in UTF-8, with one line for each row, made as it is read. The cells of its grids are left empty. For
 * one thread at a time.
 */
final class SheetCsv extends InputStream {
    private static final int CHUNK = 32 << 10;

    private final SheetRows rows;
    private final SheetSurvey survey;
    private final BitSet columns;
    private final int height;
    private final boolean isTable;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private @Nullable Row stored;
    private int lines;

    /** @param isTable whether the sheet may have records, whose fields are wanted as they are */
    SheetCsv(SheetRows rows, SheetSurvey survey, boolean isTable) {
        this.isTable = isTable;
        this.rows = rows;
        this.survey = survey;
        this.columns = survey.extent().columns();
        this.height = survey.extent().rows();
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
        return chunk.remaining() + (height - lines);
    }

    private boolean fill() throws IOException {
        if (chunk.hasRemaining()) {
            return true;
        }
        StringBuilder text = new StringBuilder();
        while (lines < height && text.length() < CHUNK) {
            appendLine(text);
        }
        if (text.length() == 0 && survey.damage() != null) {
            throw survey.damage();
        }
        chunk = ByteBuffer.wrap(text.toString().getBytes(UTF_8));
        return chunk.hasRemaining();
    }

    private void appendLine(StringBuilder text) throws IOException {
        int row = lines++;
        if (stored == null || stored.index() < row) {
            stored = rows.next();
        }
        List<Cell> cells = stored != null && stored.index() == row ? stored.cells() : List.of();
        if (survey.map().hasGridIn(row) && cells.stream().noneMatch(cell -> isLeft(row, cell))) {
            text.append('\n'); // with commas, the place of a grid would read as an empty one
            return;
        }
        int commas = 0;
        int column = 0;
        for (Cell cell : cells) {
            if (isLeft(row, cell)) {
                for (; column < cell.column(); column = columns.nextSetBit(column + 1)) {
                    text.append(',');
                    commas++;
                }
                // As text, 1.25 could be a row of a 4×4 grid.
                text.append(cell.isFraction() && !isTable ? "fraction" : CellText.field(cell.text()));
            }
        }
        text.append(",".repeat(Math.max(0, columns.cardinality() - 1 - commas))).append('\n');
    }

    private boolean isLeft(int row, Cell cell) {
        return !cell.text().isEmpty() && !survey.map().isTaken(row, cell.column());
    }

    @Override
    public void close() {
        rows.close();
    }
}
