package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.json.RecordFinder.Place;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/** Cuts JSON Lines at the line ends. Frames parse the lines in parallel, and a broken one spoils only itself. */
public final class JsonLinesFramer implements Framer {
    private static final int MOST_LINES = 4096;

    private final Lines lines;
    private final Dialect dialect;
    private final CellScanner scanner;
    private OpenRun run = OpenRun.NONE;

    /** A long line may be a list of any length, so it is read as a stream. */
    private @Nullable LongLine longLine;

    /** With no framer once it is broken. */
    private record LongLine(InputStream text, @Nullable Framer framer) {}

    public JsonLinesFramer(Lines lines, Dialect dialect) {
        this.lines = lines;
        this.dialect = dialect;
        this.scanner = new CellScanner(dialect.notation());
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public @Nullable Frame next() throws IOException {
        while (longLine != null || lines.isNextLineLongerThan(Lines.BULK_BYTES)) {
            Frame frame = nextOfLongLine();
            if (frame != null) {
                return frame;
            }
        }
        Block block = lines.peek(MOST_LINES);
        if (block == null) {
            return null;
        }
        OpenRun before = run;
        run = new SkipGuard(scanner, dialect.notation(), before).runAfter(block, 0, block.count());
        lines.take(block, block.count());
        return sink -> {
            LineParser parser = new LineParser(before, sink);
            for (int at = 0; at < block.count(); at++) {
                parser.parse(block.number(at), block.line(at));
            }
            lines.recycle(block.bytes);
        };
    }

    private @Nullable Frame nextOfLongLine() throws IOException {
        long line = lines.nextLine();
        if (longLine == null) {
            InputStream text = lines.stream(true);
            longLine = new LongLine(text, new DocumentFramer(text, line, dialect));
        }
        LongLine current = longLine;
        try {
            Frame frame = current.framer == null ? null : current.framer.next();
            if (frame != null) {
                return frame;
            }
        } catch (IOException broken) {
            longLine = new LongLine(current.text, null); // the report does not wait for the line's end
            return sink -> sink.broken(line, String.valueOf(broken.getMessage()));
        }
        longLine = null;
        current.text.close();
        return null;
    }

    private final class LineParser {
        private final RecordSink sink;
        private final NodeScanner nodes = new NodeScanner(dialect.notation());
        private final RecordFinder finder = new RecordFinder(dialect, nodes);
        private final SkipGuard guard;
        private final TreeBuilder tree = new TreeBuilder();
        private final List<Node> values = new ArrayList<>();

        LineParser(OpenRun before, RecordSink sink) {
            this.guard = new SkipGuard(nodes.scanner, dialect.notation(), before);
            this.sink = sink;
        }

        void parse(long line, Span text) {
            // Rows of numbers need no tree: the scanner reads them as it does any bracketed rows.
            Scan rows = isRowsOfNumbers(text) ? nodes.scanner.scanWhole(text) : null;
            if (rows != null) {
                sink.board(line, rows);
                return;
            }
            try {
                readValues(line, text);
            } catch (IOException broken) {
                sink.broken(line, TreeBuilder.describe(broken));
                return;
            }
            for (Node value : values) {
                finder.find(value, line, Place.TOP, sink);
                guard.endRun();
            }
            Scan objection = !values.isEmpty() || guard.isComment(text) ? null : guard.objection(text);
            if (objection != null) {
                sink.broken(line, LenientJson.BOARD_IN_A_COMMENT);
            } else if (values.isEmpty()) {
                sink.skipped(1);
            }
        }

        private boolean isRowsOfNumbers(Span text) {
            int numbers = 0;
            boolean inNumber = false;
            for (int at = text.from(); at < text.to(); at++) {
                byte c = text.bytes()[at];
                boolean digit = c >= '0' && c <= '9';
                if (!digit && c != ',' && c != ' ' && c != '[' && c != ']') {
                    return false;
                }
                numbers += digit && !inNumber ? 1 : 0;
                inNumber = digit;
            }
            int lists = dialect.notation().size() + 1;
            return numbers == dialect.notation().cells()
                    && text.count(',') == numbers - 1
                    && text.count('[') == lists
                    && text.count(']') == lists;
        }

        private void readValues(long line, Span text) throws IOException {
            try {
                readValues(line, TreeBuilder.JSON.createParser(text.bytes(), text.from(), text.length()));
            } catch (IOException notQuiteJson) {
                readValues(line, TreeBuilder.JSON.createParser(new LenientJson(text.stream(), Integer.MAX_VALUE)));
            }
        }

        private void readValues(long line, JsonParser parser) throws IOException {
            values.clear();
            tree.open.clear();
            try (parser) {
                while (parser.nextToken() != null) {
                    Node complete = tree.add(parser, line);
                    if (complete != null && tree.open.isEmpty()) {
                        values.add(complete);
                    }
                }
            }
        }
    }
}
