package sudoku.boardtext.internal.records;

import java.util.List;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** Cuts the records of one frame into fields, and tells them from the lines that may be skipped. For one thread. */
final class RecordParser {
    private final Table table;
    private final Roles roles;
    private final Notation notation;
    private final RecordSink sink;
    private final CellScanner scanner;
    private final SkipGuard guard;
    private final RecordFields fields;
    private List<FieldName> header;

    RecordParser(Dialect dialect, List<FieldName> header, OpenRun run, RecordSink sink) {
        this.table = dialect.table();
        this.roles = dialect.roles();
        this.notation = dialect.notation();
        this.header = header;
        this.sink = sink;
        this.scanner = new CellScanner(notation);
        this.guard = new SkipGuard(scanner, notation, run);
        this.fields = new RecordFields(dialect, scanner);
    }

    /** Under another header, the fields may be in another order. */
    boolean isUnderFirstHeader() {
        return header.isEmpty() ? table.names().isEmpty() : header == table.names();
    }

    /** For records that were read without this parser. */
    void endRun() {
        guard.endRun();
    }

    void useHeader(List<FieldName> names, long line, Span text) {
        header = names;
        if (names.size() >= notation.cells() || guard.isComment(text)) {
            sink.skipped(1);
        } else {
            skip(line, 1, text);
        }
    }

    void parse(long line, int lines, Span record) {
        boolean comment = guard.isComment(record);
        boolean inTable =
                table.hasDelimiter() && line > (table.headerLine() > 0 ? table.headerLine() : table.firstBoardLine());
        if (comment && !(inTable && record.contains(table.delimiter()))) {
            sink.skipped(lines);
            return;
        }
        List<Span> elements = SourceLists.elements(record);
        if (elements != null) {
            elements.forEach(element -> parse(line, 1, element));
        } else if (isRecord(line, record, comment)) {
            guard.endRun();
            sink.record(line, fields);
        } else if (comment) {
            sink.skipped(lines);
        } else {
            skip(line, lines, record);
        }
    }

    private void skip(long line, int lines, Span record) {
        Scan objection = guard.objection(record);
        if (objection == null) {
            sink.skipped(lines);
        } else {
            sink.broken(
                    line,
                    objection instanceof Scan.Cells ? "the line holds a board outside its fields" : objection.cause());
        }
    }

    /** If so, its fields are ready. A row of a table that starts with {@code #} is one only by a board in it. */
    private boolean isRecord(long line, Span record, boolean comment) {
        if (record.startsWith('{') && PuzzleLinks.areIn(record)) {
            return false; // cut at its colons, a document would show its solution as a board
        }
        Span cells = table.hasDelimiter() ? Span.EMPTY : withoutIndex(record);
        Scan whole = hasPackedBoardAmongWords(cells) ? null : scanner.scanWhole(cells);
        if (whole != null) {
            fields.takeAsOne(cells, whole);
            return true;
        }
        fields.split(record, header.size() < notation.cells() || table.hasDelimiter() ? header : List.of());
        if (!comment && isRowUnderHeader(line, record)) {
            return true;
        }
        boolean holdsBoard = table.hasDelimiter()
                ? fields.nextBoard(0) < fields.count() || (!comment && PuzzleLinks.areIn(record))
                : holdsBoardAmongWords(cells);
        return holdsBoard || (!comment && hasLostItsBoard(line, PlainText.of(record)));
    }

    /** If a word or the value of a key is one, the line as a whole is none, which is slow to find out otherwise. */
    private boolean hasPackedBoardAmongWords(Span line) {
        for (int at = line.from(), end; line.to() - at >= notation.cells(); at = end + 1) {
            end = Separators.endOfWord(line, at);
            int start = end - notation.cells();
            if (start == at || (start > at && line.bytes()[start - 1] == '=')) {
                return notation.cells() < line.length();
            }
        }
        return false;
    }

    /** A header with a name for each cell shows which field is none: an index, or what follows a last delimiter. */
    private Span withoutIndex(Span record) {
        if (header.size() != notation.cells() + 1 || record.isEmpty()) {
            return record;
        }
        if (header.get(0).text().equals(Table.INDEX)) {
            return record.slice(Math.min(Separators.endOfWord(record, record.from()) + 1, record.to()), record.to());
        }
        return record.slice(
                record.from(), record.to() - (Separators.isSeparator(record.bytes()[record.to() - 1]) ? 1 : 0));
    }

    /** Every row of a table under its header is a record. So is every line under a lone name for an attempt. */
    private boolean isRowUnderHeader(long line, Span record) {
        boolean row = isRowOf(header.size()) || (notation.freeText() && header.size() == 1 && !fields.isBoard(1));
        return row && line > table.headerLine() && isWritten(record);
    }

    /** A colon is too common in prose to make a row of it. */
    private boolean isRowOf(int width) {
        return table.hasDelimiter() && table.delimiter() != ':' && width > 1 && fields.count() == width;
    }

    /** Outside a table, separated cells are many words. So the words that are no board are looked at together. */
    private boolean holdsBoardAmongWords(Span record) {
        int first = fields.nextBoard(0);
        if (first < fields.count()) {
            boolean room = record.length() - fields.get(first).length() > Thresholds.SMALLEST_BOARD;
            Span rest = room ? fields.withoutBoards() : Span.EMPTY;
            Scan other = scanner.scanAmongWords(rest);
            if (other != null) {
                fields.add(rest, other);
            }
            return true;
        }
        Span comment = record.slice(Markup.commentStart(record), record.to());
        Span cells = scanner.isBoard(comment) || PuzzleLinks.areIn(record)
                ? record
                : record.slice(record.from(), comment.from());
        if (scanner.scanAmongWords(cells) == null) {
            return false;
        }
        fields.takeAsOne(cells, scanner.scan(cells));
        return true;
    }

    /** Whether a line with no board in it still shows itself to be a record. */
    private boolean hasLostItsBoard(long line, Span record) {
        boolean later = line > table.firstBoardLine();
        Span text = record.slice(record.from(), Markup.commentStart(record));
        if (!isWritten(record) || (!later && isCount(text))) {
            return false;
        }
        if (scanner.kindOf(text) == LineKind.CELLS) {
            if (!table.hasDelimiter()) {
                fields.takeAsOne(text, scanner.scan(text));
            }
            return true;
        }
        if (table.width() == 1 && (fields.count() > 1 || roles.board().name().isEmpty())) {
            return false; // among boards that stand alone, words with numbers are a note
        }
        // With no header, a row shows itself by an id or a rating, or by the empty place of its board.
        int board = roles.board().indexIn(fields.names());
        boolean likeOthers = isRowOf(table.width()) && line > table.headerLine();
        for (int i = 0; i < fields.count(); i++) {
            boolean itsPlace = later && i == board && (table.hasDelimiter() || fields.count() <= table.width());
            int fewest = Thresholds.fewestOfACutBoard(fields.get(i), itsPlace, notation.cells());
            boolean cutShort = fields.get(i).length() >= fewest
                    && fields.scan(i) instanceof Scan.Damaged part
                    && part.cells() >= fewest
                    && part.cells() <= notation.cells();
            if (cutShort
                    || (likeOthers
                            && (isCount(fields.get(i))
                                    || (itsPlace && fields.get(i).trim().isEmpty())))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCount(Span text) {
        return text.length() < Thresholds.SMALLEST_BOARD
                && text.toString().matches("[\\s(\\[]*-?\\d{1,8}([.,]\\d*)?[\\s:)\\]]*");
    }

    /** Whether it is more than a frame or a table's empty row. */
    private boolean isWritten(Span record) {
        for (int at = record.from(); at < record.to(); at++) {
            if (Character.isLetterOrDigit(record.bytes()[at])) {
                return true;
            }
        }
        LineKind kind = scanner.kindOf(PlainText.of(record));
        return Separators.hasWord(record) && (kind == LineKind.CELLS || kind == LineKind.WORDS);
    }
}
