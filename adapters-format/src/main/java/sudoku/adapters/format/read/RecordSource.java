package sudoku.adapters.format.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;

/** The mechanism for a board in one field of a line. It only cuts the input; batches parse it, in parallel. */
final class RecordSource implements Mechanism {
    private final Lines lines;
    private final RecordLayout layout;

    private final AtomicLong skippedLines = new AtomicLong();

    /** The start of a record whose quoted field is still open. */
    private final List<Line> open = new ArrayList<>();

    RecordSource(Lines lines, RecordLayout layout) {
        this.lines = lines;
        this.layout = layout;
    }

    @Override
    public Notation notation() {
        return layout.notation;
    }

    @Override
    public @Nullable Batch next(int amount) throws IOException {
        Block block;
        try {
            block = lines.next(open.isEmpty() ? amount : Lines.HEAD_BYTES);
        } catch (IOException | InputException failure) {
            if (open.isEmpty()) {
                throw failure;
            }
            block = null; // the open lines come first; the next call fails again
        }
        if (block == null) {
            return open.isEmpty() ? null : takeOpen(true);
        }
        if (open.isEmpty() && !(layout.delimiter.isTable() && block.hasQuote)) {
            Block unquoted = block;
            return () -> read(unquoted);
        }
        open.addAll(block.lines());
        long length = open.stream().mapToLong(line -> line.text().length() + 16).sum();
        return takeOpen(length > 2L * Lines.MAX_LINE_BYTES);
    }

    private Batch takeOpen(boolean all) {
        List<Line> records = layout.delimiter.takeRecords(open, all);
        return () -> {
            List<Entry> entries = new ArrayList<>(records.size());
            records.forEach(record -> add(record, entries));
            return entries;
        };
    }

    private List<Entry> read(Block block) {
        List<Entry> entries = new ArrayList<>(block.count);
        byte[] scratch = lines.buffers.take(block.bytes.length);
        PackedRecords packed = PackedRecords.canRead(layout) ? new PackedRecords(block, layout, scratch) : null;
        for (int i = 0; i < block.count; i++) {
            Entry entry = packed == null ? null : packed.read(i);
            if (entry != null) {
                entries.add(entry);
            } else {
                layout.delimiter.apart(block.line(i)).forEach(record -> add(record, entries));
            }
        }
        lines.buffers.giveBack(scratch);
        lines.buffers.giveBack(block.bytes);
        return entries;
    }

    private void add(Line record, List<Entry> entries) {
        Entry entry = layout.read(record);
        if (entry != null) {
            entries.add(entry);
        } else {
            skippedLines.addAndGet(Math.max(record.text().lines().count(), 1));
        }
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public long skippedLines() {
        return skippedLines.get();
    }
}
