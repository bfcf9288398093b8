package sudoku.adapters.format.internal.records;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import sudoku.adapters.format.internal.cells.CellScanner;
import sudoku.adapters.format.internal.cells.LineKind;
import sudoku.adapters.format.internal.cells.Notation;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.cells.Separators;
import sudoku.adapters.format.internal.cells.Thresholds;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.FieldName;
import sudoku.adapters.format.internal.dialect.Fields;
import sudoku.adapters.format.internal.dialect.RecordSink;
import sudoku.adapters.format.internal.dialect.Roles;
import sudoku.adapters.format.internal.dialect.SkipGuard;
import sudoku.adapters.format.internal.dialect.Table;
import sudoku.adapters.format.internal.text.Markup;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Span;

/** Cuts the records of one frame into fields, and tells them from the lines that may be skipped. For one thread. */
final class RecordParser implements Fields {
    private final Table table;
    private final Roles roles;
    private final Notation notation;
    private final RecordSink sink;
    private final FieldSplitter splitter;
    private final CellScanner scanner;
    private final SkipGuard guard;
    private final List<Span> fields = new ArrayList<>();
    private List<FieldName> names;

    /** The scan of one field, which is often asked for twice. */
    private Scan lastScan = Scan.MISSING;

    private int lastScanned;

    RecordParser(Dialect dialect, List<FieldName> names, RecordSink sink) {
        this.table = dialect.table();
        this.roles = dialect.roles();
        this.notation = dialect.notation();
        this.names = names;
        this.sink = sink;
        this.splitter = new FieldSplitter(table.delimiter());
        this.scanner = new CellScanner(notation);
        this.guard = new SkipGuard(scanner);
    }

    void useHeader(List<FieldName> header, long line, Span text) {
        names = header;
        if (header.size() >= notation.cells() || guard.isComment(text, notation.cells())) {
            sink.skipped(1);
        } else {
            skip(line, 1, text);
        }
    }

    void parse(long line, int lines, Span record) {
        fields.clear();
        lastScanned = -1;
        if (!table.hasDelimiter() && takeWhole(record.length() == notation.cells() ? record : withoutIndex(record))) {
            pass(line);
            return;
        }
        boolean comment = guard.isComment(record, notation.cells());
        boolean inTable =
                table.hasDelimiter() && line > (table.headerLine() > 0 ? table.headerLine() : table.firstBoardLine());
        if (comment && !(inTable && record.contains(table.delimiter()))) {
            sink.skipped(lines);
            return;
        }
        List<Span> elements = SourceLists.elements(record);
        if (elements != null) {
            elements.forEach(element -> parse(line, 1, element));
            return;
        }
        splitter.split(table.hasDelimiter() ? record : PlainText.of(record), fields);
        if ((!comment && isRowOfTable(line, record))
                || holdsBoard(record)
                || (!comment && hasLostItsBoard(line, record))) {
            pass(line);
        } else if (comment) {
            sink.skipped(lines);
        } else {
            skip(line, lines, record);
        }
    }

    private void pass(long line) {
        guard.endRun();
        sink.record(line, this);
    }

    private void skip(long line, int lines, Span record) {
        Scan objection = guard.objection(line, record);
        if (objection == null) {
            sink.skipped(lines);
        } else {
            sink.broken(
                    line,
                    objection instanceof Scan.Cells ? "the line holds a board outside its fields" : objection.cause());
        }
    }

    /** A line that is a board, packed or with separated cells, is one field. */
    private boolean takeWhole(Span record) {
        Scan whole = record.length() < notation.cells() - 1 ? null : scanner.scanWhole(record);
        if (whole != null) {
            takeAsOneField(record, whole);
        }
        return whole != null;
    }

    private void takeAsOneField(Span record, Scan scan) {
        fields.clear();
        fields.add(record);
        lastScan = scan;
        lastScanned = 0;
    }

    /** A header with a name for each cell shows which field is none: an index, or what follows a last delimiter. */
    private Span withoutIndex(Span record) {
        if (names.size() != notation.cells() + 1 || record.isEmpty()) {
            return record;
        }
        if (!List.of("", "id", "index").contains(names.get(0).text())) {
            return Separators.isSeparator(record.bytes()[record.to() - 1])
                    ? record.slice(record.from(), record.to() - 1)
                    : record;
        }
        return record.slice(Math.min(Separators.endOfWord(record, record.from()) + 1, record.to()), record.to());
    }

    /** Every row of a table under its header is a record. So is every line under a lone name for an attempt. */
    private boolean isRowOfTable(long line, Span record) {
        boolean row =
                table.hasDelimiter() && table.delimiter() != ':' && fields.size() > 1 && fields.size() == names.size();
        return line > table.headerLine() && (row || (notation.freeText() && names.size() == 1)) && isWritten(record);
    }

    private boolean holdsBoard(Span record) {
        int boards = 0;
        int boardBytes = 0;
        for (int i = 0; i < fields.size() && (boards == 0 || !table.hasDelimiter()); i++) {
            if (isBoard(i)) {
                boards++;
                boardBytes += fields.get(i).length();
            }
        }
        if (table.hasDelimiter() || record.length() - boardBytes < Thresholds.FEWEST_CELLS) {
            return boards > 0;
        }
        // Outside a table, separated cells are many words. So the other words together are one more field.
        StringJoiner rest = new StringJoiner(" ");
        for (int i = 0; i < fields.size() && boards > 0; i++) {
            rest.add(isBoard(i) ? "board" : fields.get(i).toString());
        }
        Span others = boards > 0 ? Span.of(rest.toString()) : withoutIndex(record);
        Scan found = boards > 0 ? null : scanner.scanWhole(others.slice(others.from(), Markup.commentStart(others)));
        if (found != null && !scanner.isBoard(others.slice(Markup.commentStart(others), others.to()))) {
            takeAsOneField(others, found);
            return true;
        }
        found = scanner.scanAmongWords(others);
        if (found != null && boards > 0) {
            fields.add(others);
        } else if (found != null) {
            takeAsOneField(others, scanner.scan(others));
        }
        return boards > 0 || found != null;
    }

    /** Whether a line with no board in it still shows itself to be a record. */
    private boolean hasLostItsBoard(long line, Span record) {
        boolean later = line > table.firstBoardLine();
        Span plain = PlainText.of(record);
        Span code = plain.slice(plain.from(), Markup.commentStart(plain));
        if (!isWritten(plain) || (!later && isCount(code))) {
            return false;
        }
        if (scanner.kindOf(code) == LineKind.CELLS) {
            if (!table.hasDelimiter()) {
                takeAsOneField(code, scanner.scan(code));
            }
            return true;
        }
        int board = roles.board().indexIn(names);
        // With no header, a row shows itself by an id or a rating, or by the empty place of its board.
        boolean likeOthers = table.hasDelimiter()
                && table.delimiter() != ':'
                && fields.size() == table.width()
                && fields.size() > 1
                && line > table.headerLine()
                && (fields.stream().anyMatch(RecordParser::isCount) || (later && scan(board) instanceof Scan.Missing));
        // A few digits are a number, but nothing else starts with a dot.
        boolean cutShort = later
                && scan(board) instanceof Scan.Damaged start
                && start.cells() >= (field(board).startsWith('.') ? 2 : 5);
        boolean most = IntStream.range(0, fields.size())
                .anyMatch(i -> scan(i) instanceof Scan.Damaged part
                        && part.cells() > Math.min(Thresholds.FEWEST_CELLS - 1, notation.cells() / 2)
                        && part.cells() <= notation.cells());
        return likeOthers || cutShort || most;
    }

    private static boolean isCount(Span text) {
        return text.length() < Thresholds.FEWEST_CELLS + 4
                && text.toString().matches("[\\s(\\[]*-?\\d{1,8}([.,]\\d*)?[\\s:)\\]]*");
    }

    /** Whether it is more than a frame or a table's empty row. */
    private boolean isWritten(Span record) {
        for (int at = record.from(); at < record.to(); at++) {
            if (record.bytes()[at] >= '0' && record.bytes()[at] <= '9') {
                return true;
            }
        }
        Span plain = PlainText.of(record);
        return Separators.hasWord(plain)
                && scanner.kindOf(plain) != LineKind.FRAME
                && scanner.kindOf(plain) != LineKind.DASHES;
    }

    private Span field(int index) {
        return index >= 0 && index < fields.size() ? fields.get(index) : Span.EMPTY;
    }

    @Override
    public List<FieldName> names() {
        return table.hasDelimiter() || names.size() < notation.cells() ? names : List.of();
    }

    @Override
    public int count() {
        return fields.size();
    }

    @Override
    public boolean mayMove() {
        return !table.hasDelimiter() || names.isEmpty();
    }

    @Override
    public Scan scan(int index) {
        if (index != lastScanned || index < 0) {
            lastScan = scanner.scan(field(index));
            lastScanned = index;
        }
        return lastScan;
    }

    @Override
    public Scan scanAttempt(int index) {
        return notation.freeText() ? scanner.scanAttempt(field(index)) : scan(index);
    }

    @Override
    public boolean isBoard(int index) {
        boolean isShort = field(index).length() < notation.cells() && index != lastScanned;
        return isShort ? scanner.isBoard(field(index)) : scan(index).isBoard();
    }

    @Override
    public Value value(int index) {
        Span field = field(index);
        boolean quoted = field.from() > 0 && field.bytes()[field.from() - 1] == '"';
        return new Value(
                quoted
                        ? field.toString().replace("\"\"", "\"")
                        : field.toString().strip(),
                false);
    }
}
