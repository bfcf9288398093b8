package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Brackets;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/**
 * Reads boards of one notation from fields, rows and free text. It parses first, and looks closer only at what fails.
 * For one thread: each batch has its own.
 */
public final class CellScanner {
    /** A frame around every cell of the largest board, and some more. Longer text is searched instead. */
    private static final int MOST_PIECES = 128;

    private final Notation notation;
    private final int size;
    private final BoardBuilder builder;
    private final RowCutter cutter = new RowCutter();
    private final LineClassifier classifier;
    private final BoardSearch search;

    public CellScanner(Notation notation) {
        this.notation = notation;
        this.size = notation.size();
        this.builder = new BoardBuilder(notation);
        this.classifier = new LineClassifier(notation, cutter);
        this.search = new BoardSearch(notation, cutter, this::scanCells);
    }

    /** The board that a field is, or else the one that stands among its words. */
    public Scan scan(Span field) {
        return scan(field, false);
    }

    /** The same for an attempt. In free text it is the last board of the part that answers, or its placements. */
    public Scan scanAttempt(Span field) {
        if (!notation.freeText()) {
            return scan(field, true);
        }
        if (field.length() > Lines.MAX_LINE_BYTES) {
            return new Scan.Refused("the reply is longer than 1 MiB");
        }
        Span answer = Replies.answerIn(field, notation);
        Scan board = scan(answer, true);
        Scan placed = board instanceof Scan.Cells ? null : Placements.in(answer, notation.alphabet());
        return placed != null ? placed : board;
    }

    /** The board that is exactly n² characters, or null. */
    private @Nullable Scan scanPacked(Span text) {
        Board board = builder.packed(text);
        return board == null ? null : new Scan.Cells(board);
    }

    /** The board that a text is, with no word around it; or null. */
    public @Nullable Scan scanWhole(Span text) {
        Scan scan = scanPacked(text);
        if (scan == null && text.length() >= notation.cells() - 1 && Separators.hasWord(text)) {
            scan = scanCells(PlainText.of(text).trim());
        }
        return scan instanceof Scan.Cells ? scan : null;
    }

    /** The board among the words of a text, whole or damaged; or null if no stretch has a board's worth of cells. */
    public @Nullable Scan scanAmongWords(Span text) {
        Scan link = PuzzleLinks.refusalOf(text);
        return link != null || hasTooFewCells(text) ? link : search.find(PlainText.of(text), false);
    }

    /** Whether a field holds a board, whole or damaged. */
    public boolean isBoard(Span field) {
        return mayBeBoard(field) && scan(field).isBoard();
    }

    /** The quick part of {@link #isBoard}, for a caller that keeps its scans. */
    public boolean mayBeBoard(Span field) {
        return !hasTooFewCells(field) || Diagnosis.isRounded(field) || PuzzleLinks.areIn(field);
    }

    /** The board of these rows in plain text, without the margins that a table may have put around them. */
    public Scan scanGrid(List<Span> rows) {
        builder.start();
        for (Span row : rows) {
            builder.addRow(row, cutter);
        }
        if (rows.size() > 1 && builder.cells > rows.size() * size && builder.cells < MOST_PIECES * size) {
            return scanTokens(Margins.strip(rows.stream().map(this::tokens).toList(), size));
        }
        return result();
    }

    /** The board of rows that have been cut into cells. A single row is the whole board. */
    public Scan scanTokens(List<List<String>> rows) {
        builder.start();
        rows.forEach(builder::addRow);
        return result();
    }

    /** The cells of a row in plain text, as they are written. */
    public List<String> tokens(Span row) {
        cutter.cut(row);
        List<String> tokens = new ArrayList<>(cutter.kept());
        for (int i = 0; i < cutter.kept(); i++) {
            tokens.add(cutter.token(i).toString());
        }
        return tokens;
    }

    /** How many cells a row in plain text has. */
    public int width(Span row) {
        return cutter.cut(row);
    }

    public LineKind kindOf(Span plainLine) {
        return classifier.kindOf(plainLine);
    }

    /** Whether a line of words has a row's worth of empty fields too. */
    public boolean hasEmptyRow(Span plainLine) {
        return classifier.valuesBesideLabel(plainLine) == 0;
    }

    /** A quick answer for the commonest line of words: one word and a number, such as {@code Grid 12}. */
    public boolean isShortTitle(Span line) {
        return classifier.isShortTitle(line);
    }

    /** For a line of words: what on it could be a row of a grid, by the width of that grid. */
    public Map<Integer, String> rowsAmongWords(Span line) {
        return RowsAmongWords.on(PlainText.of(line), notation);
    }

    /** Whether a text is one cell on a board of any size, such as {@code 12}, {@code C} or {@code None}. */
    public static boolean isOneCell(String text) {
        return text.isEmpty() || Words.isOneCell(Span.of(text), Alphabet.ANY);
    }

    /** Most ids, titles and notes need no closer look. */
    private boolean hasTooFewCells(Span text) {
        if (text.length() < Math.min(Thresholds.FEWEST_CELLS, notation.cells() - 1)) {
            return true;
        }
        int fewest = size > Thresholds.SMALLEST_SIZE
                ? Thresholds.LONGER_THAN_IDS
                : Math.min(Thresholds.FEWEST_CELLS, notation.cells() - 1);
        return text.length() != notation.cells()
                && notation.alphabet().isDigits()
                && (Words.haveFewerCells(text, fewest) || Words.isId(text));
    }

    private Scan scan(Span field, boolean attempt) {
        Scan packed = scanPacked(field);
        if (packed != null) {
            return packed;
        }
        Span text = PlainText.of(field).trim();
        if (text.isEmpty() || Diagnosis.isRounded(text)) {
            return text.isEmpty() ? Scan.MISSING : Diagnosis.rounded(text);
        }
        if (Measurements.isFraction(text, notation.alphabet())) {
            return Diagnosis.notABoard(text);
        }
        Scan asCells = scanCells(text);
        Scan link =
                asCells instanceof Scan.Cells || (attempt && notation.freeText()) ? null : PuzzleLinks.refusalOf(text);
        if (link != null) {
            return link;
        }
        if (asCells instanceof Scan.Damaged damaged && Thresholds.isJustANumber(text, size)) {
            return damaged.asNoBoard();
        }
        Scan found = asCells instanceof Scan.Cells ? asCells : search.find(text, attempt);
        // Of two faults, the one that looked at the whole field names the place better.
        if (found == null || (asCells != null && asCells.isBoard() && !(found instanceof Scan.Cells))) {
            return asCells != null ? asCells : Diagnosis.notABoard(text);
        }
        return found;
    }

    /** Reads text that is nothing but rows, brackets and frames. Null if it has words, or no cell. */
    private @Nullable Scan scanCells(Span text) {
        List<Span> pieces = text.length() > Lines.HEAD_BYTES ? List.of() : Brackets.pieces(text, MOST_PIECES);
        List<Span> rows = new ArrayList<>(size);
        List<Span> dashes = new ArrayList<>();
        boolean ruledOff = false;
        for (Span piece : pieces) {
            LineKind kind = classifier.kindOf(piece);
            if (kind == LineKind.WORDS || pieces.size() == MOST_PIECES) {
                return null;
            }
            if (kind == LineKind.CELLS || kind == LineKind.DASHES) {
                rows.add(piece);
            }
            if (kind == LineKind.DASHES) {
                dashes.add(piece);
            }
            ruledOff |= kind == LineKind.FRAME && rows.size() == 1;
        }
        if (!dashes.isEmpty()
                && (rows.size() > size
                        || rows.stream().filter(row -> row.contains('-')).count() == dashes.size())) {
            rows.removeAll(dashes);
        }
        if (rows.size() == size + 1
                && (ruledOff || width(rows.get(1)) > size)
                && Margins.isHeader(tokens(rows.get(0)))) {
            rows.remove(0);
        }
        if (rows.size() > 1 && notation.freeText()) {
            Replies.mendRows(rows, size, cutter);
            if (Replies.areWrapped(rows, size, cutter)) {
                return scanTokens(List.of(
                        rows.stream().flatMap(row -> tokens(row).stream()).toList()));
            }
        }
        return rows.isEmpty() ? null : scanGrid(rows);
    }

    private Scan result() {
        Board board = builder.build();
        return board != null ? new Scan.Cells(board) : Diagnosis.of(builder);
    }
}
