package sudoku.boardtext.internal.records;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/** Cuts the input where records end, and notes the headers among them. Frames parse the records, in parallel. */
public final class RecordFramer implements Framer {
    private static final int MOST_LINES = 4096;

    private final Lines lines;
    private final Dialect dialect;
    private final FieldSplitter splitter;
    private final CellScanner scanner;
    private final boolean mayBePacked;
    private List<FieldName> names;
    private OpenRun run = OpenRun.NONE;

    public RecordFramer(Lines lines, Dialect dialect) {
        this.lines = lines;
        this.dialect = dialect;
        this.splitter = new FieldSplitter(dialect.table().delimiter());
        this.scanner = new CellScanner(dialect.notation());
        this.mayBePacked = PackedRecords.fit(dialect);
        this.names = dialect.table().names();
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public @Nullable Frame next() throws IOException {
        for (int most = MOST_LINES; ; most = Integer.MAX_VALUE) {
            Block block = lines.peek(most);
            if (block == null) {
                return null;
            }
            BitSet continued = new BitSet();
            int end = findRecords(block, continued, false);
            if (end > 0 || (block.count() < most && !lines.readMore())) {
                return frame(block, continued, end > 0 ? end : findRecords(block, continued, true));
            }
        }
    }

    /**
     * Marks the lines that continue a quoted field, and returns how many lines are whole records.
     *
     * @param forced whether no more lines can be had, so that an open quote is a stray one
     */
    private int findRecords(Block block, BitSet continued, boolean forced) {
        int end = 0;
        if (!dialect.table().hasDelimiter() || !block.hasQuote()) {
            end = Math.min(block.count(), MOST_LINES);
        }
        while (end < Math.min(block.count(), MOST_LINES)) {
            int span = splitter.span(block, end, scanner);
            if (span == FieldSplitter.UNDECIDED && !block.isLast() && !forced) {
                return end;
            }
            continued.set(end + 1, end + Math.max(span, 1));
            end += Math.max(span, 1);
        }
        return end;
    }

    private Frame frame(Block block, BitSet continued, int end) {
        List<FieldName> first = names;
        Map<Integer, List<FieldName>> headers = new HashMap<>();
        long firstHeader = dialect.table().headerLine() - block.number(0);
        if (firstHeader >= 0 && firstHeader < end) {
            headers.put((int) firstHeader, names);
        }
        for (int at = block.nextOfWords(0, end); at < end; at = block.nextOfWords(at + 1, end)) {
            if (!continued.get(at) && !continued.get(at + 1) && takeHeader(block, at)) {
                headers.put(at, names);
            }
        }
        OpenRun before = run;
        run = new SkipGuard(scanner, dialect.notation(), before)
                .runAfter(block, continued.previousSetBit(end - 1) + 1, end);
        lines.take(block, end);
        return sink -> {
            RecordParser parser = new RecordParser(dialect, first, before, sink);
            byte[] values = lines.spare(mayBePacked ? block.bytes.length : 0);
            PackedRecords packed = mayBePacked ? new PackedRecords(block, dialect, values) : null;
            for (int at = 0, next; at < end; at = next) {
                int plainLines = continued.nextSetBit(at) < 0 ? end : continued.nextSetBit(at) - 1;
                next = packed != null && parser.isUnderFirstHeader() ? packed.read(at, plainLines, sink) : at;
                if (next > at) {
                    parser.endRun();
                    continue;
                }
                next = continued.nextClearBit(at + 1);
                List<FieldName> header = headers.isEmpty() ? null : headers.get(at);
                if (header != null) {
                    parser.useHeader(header, block.number(at), block.line(at));
                } else {
                    parser.parse(block.number(at), next - at, block.lines(at, next));
                }
            }
            lines.recycle(values);
            lines.recycle(block.bytes);
        };
    }

    /** Files that were joined repeat their header, or bring another. The records below it go by its names. */
    private boolean takeHeader(Block block, int index) {
        Span line = block.line(index);
        boolean fewDigits = line.countDigits(Thresholds.FEWEST_CELLS) < Thresholds.FEWEST_CELLS;
        return fewDigits
                && !line.isEmpty()
                && block.number(index) > dialect.table().firstBoardLine()
                && takeNames(line);
    }

    private boolean takeNames(Span line) {
        List<FieldName> found = splitter.names(line);
        if (FieldName.texts(found).equals(FieldName.texts(names))) {
            return !names.isEmpty();
        }
        // Prose is no header, and neither is a row that has lost its board and holds the word "board".
        String board = dialect.roles().board().name();
        boolean bareNames = found.size() > 1
                && (dialect.table().hasDelimiter() || !line.contains(' '))
                && found.stream().allMatch(name -> name.text().matches("\\p{L}[\\w-]*"));
        boolean namesRoles = found.stream().anyMatch(name -> name.text().equals(board))
                || (found.stream().anyMatch(FieldName::namesBoard)
                        && found.stream().anyMatch(FieldName::namesAttempt));
        names = bareNames && namesRoles ? found : names;
        return bareNames && namesRoles;
    }
}
