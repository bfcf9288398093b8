package sudoku.boardtext.internal.grids;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.Framer.Frame;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/**
 * The rows of a run that is too long for memory, in a temporary file until its end shows whether they divide into
 * grids. All rows are added first, and then read. For one thread at a time.
 */
final class HeldRun implements Closeable {
    private record Grid(long line, List<Span> rows) {}

    final long firstLine;
    private final boolean hasHeader;
    private final Notation notation;
    private final SeekableByteChannel file;
    private final DataOutputStream out;
    private final DataInputStream in;

    /** Those that have been added, and not yet read. */
    private long rows;

    /** @param hasHeader whether the first row could be the header of a table, such as {@code 0,1,2,…} */
    HeldRun(Notation notation, long firstLine, boolean hasHeader) throws IOException {
        this.notation = notation;
        this.firstLine = firstLine;
        this.hasHeader = hasHeader;
        try {
            this.file = Files.newByteChannel(Files.createTempFile("sudoku-", ".rows"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException noFile) {
            throw new IOException(
                    "a long run of grids needs a temporary file, but none can be made; put an empty"
                            + " line between the grids",
                    noFile);
        }
        this.out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), Lines.HEAD_BYTES));
        this.in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(file), Lines.HEAD_BYTES));
    }

    long rows() {
        return rows;
    }

    boolean dividesBelowHeader() {
        return hasHeader && rows % notation.size() == 1;
    }

    void add(List<Row> more, Block block) throws IOException {
        for (Row row : more) {
            Span text = row.text();
            out.writeLong(block.number(row.first()));
            out.writeInt(text.length());
            out.write(text.bytes(), text.from(), text.length());
        }
        rows += more.size();
    }

    /** Goes back to the first grid, and gives a frame of what stands above it. */
    Frame rewind() throws IOException {
        out.flush();
        file.position(0);
        int headers = dividesBelowHeader() ? 1 : 0;
        read(headers);
        return sink -> sink.skipped(headers);
    }

    /** Some more of the grids, or null after the last. */
    @Nullable
    Frame next() throws IOException {
        List<Grid> grids = new ArrayList<>();
        for (int bytes = 0; rows > 0 && bytes < Lines.HEAD_BYTES; ) {
            Grid grid = read(notation.size());
            bytes += grid.rows.stream().mapToInt(Span::length).sum();
            grids.add(grid);
        }
        if (grids.isEmpty()) {
            return null;
        }
        return sink -> {
            CellScanner scanner = new CellScanner(notation);
            grids.forEach(grid -> sink.board(grid.line, scanner.scanGrid(grid.rows)));
        };
    }

    private Grid read(int count) throws IOException {
        List<Span> texts = new ArrayList<>(count);
        long first = Long.MAX_VALUE;
        for (; texts.size() < count; rows--) {
            first = Math.min(first, in.readLong());
            byte[] text = new byte[in.readInt()];
            in.readFully(text);
            texts.add(new Span(text, 0, text.length));
        }
        return new Grid(first, texts);
    }

    /** Removes the file. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
