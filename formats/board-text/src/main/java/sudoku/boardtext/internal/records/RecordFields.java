package sudoku.boardtext.internal.records;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.FieldNameCache;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;

/** The fields of one record after another, as pieces of the input. For one thread. */
final class RecordFields implements Fields {
    private final Table table;
    private final CellScanner scanner;
    private final FieldSplitter splitter;
    private final FieldNameCache keys = new FieldNameCache();
    private final List<Span> fields = new ArrayList<>();
    private final List<@Nullable Scan> scans = new ArrayList<>();
    private List<FieldName> names = List.of();

    RecordFields(Dialect dialect, CellScanner scanner) {
        this.table = dialect.table();
        this.scanner = scanner;
        this.splitter = new FieldSplitter(table.delimiter());
    }

    void split(Span record, List<FieldName> header) {
        fields.clear();
        scans.clear();
        names = header;
        splitter.split(table.hasDelimiter() ? record : PlainText.of(record), fields);
        if (!table.hasDelimiter() && header.isEmpty() && (record.contains('=') || record.contains('{'))) {
            takeKeys();
        }
    }

    /** In a log line, {@code answer=…} names its field, and {@code "answer":} the next one. */
    private void takeKeys() {
        names = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Span word = fields.get(i);
            Span key = word.slice(word.from(), word.indexOf('=', word.from()));
            boolean named = key.to() + 1 < word.to() && !key.contains('/') && key.length() < Thresholds.SMALLEST_BOARD;
            Span name = named ? key : i > 0 && isQuotedKey(fields.get(i - 1)) ? fields.get(i - 1) : null;
            names.add(name == null ? FieldName.NONE : keys.of(name.toString()));
            fields.set(i, named ? word.slice(key.to() + 1, word.to()) : word);
        }
    }

    private static boolean isQuotedKey(Span word) {
        byte[] bytes = word.bytes();
        return word.to() + 1 < bytes.length && "\"'".indexOf(bytes[word.to()]) >= 0 && bytes[word.to() + 1] == ':';
    }

    /** For a line that is a board as a whole, such as one of separated cells. */
    void takeAsOne(Span record, Scan scan) {
        fields.clear();
        scans.clear();
        names = names.size() == 1 ? names : List.of();
        add(record, scan);
    }

    /** All fields as one text, with a word for each board. */
    Span withoutBoards() {
        StringJoiner others = new StringJoiner(" ");
        for (int i = 0; i < count(); i++) {
            others.add(isBoard(i) ? "board" : get(i).toString());
        }
        return Span.of(others.toString());
    }

    void add(Span field, Scan scan) {
        scans.addAll(Collections.nCopies(fields.size() - scans.size(), null));
        fields.add(field);
        scans.add(scan);
    }

    Span get(int index) {
        return index >= 0 && index < fields.size() ? fields.get(index) : Span.EMPTY;
    }

    @Override
    public List<FieldName> names() {
        return names;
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
    public boolean areWords() {
        return !table.hasDelimiter();
    }

    @Override
    public Scan scan(int index) {
        if (index < 0 || index >= fields.size()) {
            return Scan.MISSING;
        }
        while (scans.size() <= index) {
            scans.add(null);
        }
        Scan scan = scans.get(index);
        if (scan == null) {
            scan = scanner.scan(fields.get(index));
            scans.set(index, scan);
        }
        return scan;
    }

    @Override
    public boolean isBoard(int index) {
        return scanner.mayBeBoard(get(index))
                && !(scan(index) instanceof Scan.Refused)
                && name(index)
                        .countsAsBoard(
                                scan(index),
                                get(index).startsWith('[') || get(index).startsWith('{'))
                && (scan(index) instanceof Scan.Cells || !PuzzleLinks.isEncoded(get(index)));
    }

    @Override
    public Span text(int index) {
        return get(index);
    }

    @Override
    public Unscanned unscanned(int index) {
        Span copy = Span.of(get(index).toString());
        return (notation, asAttempt) ->
                asAttempt ? new CellScanner(notation).scanAttempt(copy) : new CellScanner(notation).scan(copy);
    }

    @Override
    public Value value(int index) {
        Span field = get(index);
        boolean quoted = field.from() > 0 && field.bytes()[field.from() - 1] == '"';
        return new Value(
                quoted
                        ? field.toString().replace("\"\"", "\"")
                        : field.toString().strip(),
                false);
    }
}
