package sudoku.adapters.format.internal.cells;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Stretches.Stretch;
import sudoku.adapters.format.internal.text.Lines;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Span;
import sudoku.adapters.format.internal.text.Wording;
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
    private final LineClassifier classifier;
    private final RowCutter cutter = new RowCutter();

    public CellScanner(Notation notation) {
        this.notation = notation;
        this.size = notation.size();
        this.builder = new BoardBuilder(notation);
        this.classifier = new LineClassifier(notation);
    }

    /** The board that a field is, or else the one that stands among its words. */
    public Scan scan(Span field) {
        return scan(field, false);
    }

    /** The same for an attempt, which in free text is the last board of the part that answers. */
    public Scan scanAttempt(Span field) {
        if (notation.freeText() && field.length() > Lines.MAX_LINE_BYTES) {
            return Scan.TOO_LONG;
        }
        return scan(notation.freeText() ? Replies.answerIn(field) : field, true);
    }

    /** The board that a text is, with no word around it; or null. */
    public @Nullable Scan scanWhole(Span text) {
        Board packed = builder.packed(text);
        Scan scan = packed != null
                ? new Scan.Cells(packed)
                : scanCells(PlainText.of(text).trim());
        return scan instanceof Scan.Cells ? scan : null;
    }

    /** The board among the words of a line, whole or damaged; or null if no stretch has a board's worth of cells. */
    public @Nullable Scan scanAmongWords(Span line) {
        return search(PlainText.of(line), false);
    }

    /** Whether a line has too few digits and blanks even for a row, as most titles and notes have. */
    public boolean isProse(Span line) {
        return classifier.isProse(line);
    }

    /** Whether a line has nothing but digits, dots and what usually stands between them, as most rows have. */
    public boolean isPlainRow(Span line) {
        return LineClassifier.isPlainRow(line);
    }

    /** Whether a field holds a board, whole or damaged. Most ids and notes are too short to need a look. */
    public boolean isBoard(Span field) {
        boolean tooShort = field.length() < Math.min(Thresholds.FEWEST_CELLS, notation.cells() - 1);
        return tooShort ? Diagnosis.isRounded(field) : scan(field).isBoard();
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

    /** Whether a short text is one cell, such as {@code 12} or {@code None}, and not a run of them. */
    public static boolean isOneCell(String text) {
        Span word = Span.of(text);
        return text.length() <= 2 || Alphabet.isSpelledOut(word.bytes(), 0, word.to());
    }

    /** For a line of words: a bit for each width of grid that it could be a row of. */
    public int rowWidths(Span line) {
        int widths = 0;
        Stretches stretches = new Stretches(PlainText.of(line), notation);
        for (Stretch stretch = stretches.next(); stretch != null; stretch = stretches.next()) {
            widths |= stretch.widths();
        }
        return widths & -(1 << Thresholds.SMALLEST_SIZE);
    }

    private Scan scan(Span field, boolean attempt) {
        Board packed = builder.packed(field);
        if (packed != null) {
            return new Scan.Cells(packed);
        }
        Span plain = PlainText.of(field);
        Span text = plain.trim();
        if (text.isEmpty()) {
            return Scan.MISSING;
        }
        if (Diagnosis.isRounded(text)) {
            return Diagnosis.rounded(text);
        }
        Scan asCells = scanCells(text);
        if (asCells instanceof Scan.Cells) {
            return asCells;
        }
        Scan found = search(text, attempt);
        // An id or a fraction may be as long as a 4×4 board and have only its digits.
        boolean number = asCells != null
                && text.length() < Thresholds.LONGER_THAN_IDS
                && text.toString().matches("-?\\d*0\\d*|-?\\d+\\.\\d+");
        if (found != null && (found instanceof Scan.Cells || asCells == null || !(asCells.isBoard() || number))) {
            return found;
        }
        return asCells != null ? asCells : Diagnosis.notABoard(text);
    }

    /** Reads text that is nothing but rows, brackets and frames. Null if it has words, or no cell. */
    private @Nullable Scan scanCells(Span text) {
        if (text.length() > Lines.HEAD_BYTES) {
            return null;
        }
        List<Span> pieces = Brackets.pieces(text, MOST_PIECES);
        List<Span> rows = new ArrayList<>(size);
        int dashes = 0;
        boolean ruledOff = false;
        for (Span piece : pieces) {
            LineKind kind = classifier.kindOf(piece);
            if (kind == LineKind.WORDS || pieces.size() == MOST_PIECES) {
                return null;
            }
            if (kind == LineKind.CELLS || kind == LineKind.DASHES) {
                rows.add(piece);
            }
            dashes += kind == LineKind.DASHES ? 1 : 0;
            ruledOff |= kind == LineKind.FRAME && rows.size() == 1;
        }
        if (dashes > 0
                && (rows.size() > size
                        || rows.stream().filter(row -> row.contains('-')).count() == dashes)) {
            rows.removeIf(row -> classifier.kindOf(row) == LineKind.DASHES);
        }
        if (rows.size() == size + 1 && (ruledOff || width(rows.get(1)) > size) && isHeader(tokens(rows.get(0)))) {
            rows.remove(0);
        }
        // A reply may wrap its cells anywhere, but a grid with a long and a short row is no board.
        if (notation.freeText()
                && rows.size() > 1
                && rows.size() < size
                && rows.stream().noneMatch(row -> width(row) == size)) {
            return scanTokens(
                    List.of(rows.stream().flatMap(row -> tokens(row).stream()).toList()));
        }
        return rows.isEmpty() ? null : scanGrid(rows);
    }

    private static boolean isHeader(List<String> names) {
        return Margins.countFrom(0, names)
                || Margins.countFrom(1, names)
                || Margins.areLettered(names)
                || String.join("", names).isEmpty();
    }

    /** The board among the words of a text; null if no stretch has a board's worth of cells. */
    private @Nullable Scan search(Span text, boolean attempt) {
        Stretches stretches = new Stretches(text, notation);
        Stretch chosen = null;
        int boards = 0;
        int cells = 0;
        for (Stretch stretch = stretches.next();
                stretch != null && (boards < 2 || notation.freeText());
                stretch = stretches.next()) {
            if (Thresholds.isBoardsWorth(stretch, notation)) {
                // A prompt may show a solved example after its puzzle.
                boolean example = !attempt
                        && chosen != null
                        && stretch.values() == stretch.cells()
                        && chosen.values() < chosen.cells();
                chosen = example ? chosen : stretch;
                boards++;
                cells += stretch.cells();
            }
        }
        if (boards > 1 && !notation.freeText()) {
            return new Scan.Damaged(
                    cells, Wording.quote(text) + " holds several boards; 'sudoku grade' finds the answer in a reply");
        }
        return chosen == null ? null : scanStretch(chosen, stretches.withoutStrayNumbers(chosen, cutter));
    }

    private Scan scanStretch(Stretch stretch, Span text) {
        Scan scan = scanCells(text);
        if (notation.freeText() && text.length() > 1 && text.bytes()[text.to() - 1] == '.') {
            // A full stop is no blank where it is one cell too many, or the only dot.
            Span sentence = text.slice(text.from(), text.to() - 1);
            boolean onlyDots = text.indexOf('.', text.from()) >= text.to() - 3;
            scan = onlyDots || !(scan instanceof Scan.Cells) ? scanCells(sentence) : scan;
        }
        Span packed = stretch.packed();
        if (!(scan instanceof Scan.Cells)
                && packed != null
                && packed.length() < text.length()
                && stretch.cells() - notation.cells() < Thresholds.FEWEST_CELLS) {
            scan = scanCells(packed); // beside an id or a rating
        }
        if (scan instanceof Scan.Cells) {
            return scan;
        }
        return scan instanceof Scan.Damaged damaged
                ? new Scan.Damaged(damaged.cells(), damaged.cause())
                : new Scan.Damaged(stretch.cells(), Wording.quote(text) + " has cells, but is no whole board");
    }

    private Scan result() {
        Board board = builder.build();
        return board != null ? new Scan.Cells(board) : Diagnosis.of(builder);
    }
}
