package sudoku.adapters.format.internal.dialect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.CellScanner;
import sudoku.adapters.format.internal.cells.LineKind;
import sudoku.adapters.format.internal.cells.Notation;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.cells.Thresholds;
import sudoku.adapters.format.internal.text.Block;
import sudoku.adapters.format.internal.text.Markup;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Separators;
import sudoku.adapters.format.internal.text.Span;
import sudoku.domain.Board;

/**
 * The rule of trust: a line is skipped only if it could not hold a board, alone or with the lines skipped before it.
 * Every framer asks it of each line that it takes for a title, a note or a comment. For one thread.
 */
public final class SkipGuard {
    /** No grid with its frames and empty lines is longer. */
    public static final int LONGEST_RUN = 64;

    /** Room for a board's worth of cells, however they are quoted and spaced. */
    private static final int LONGEST_TAIL = 1024;

    private final CellScanner scanner;
    private final int wholeBoard;

    /** The lines with cells that have been skipped on end, and the widths of those that have been looked at. */
    private final List<Span> run = new ArrayList<>();

    private final List<Integer> widths = new ArrayList<>();

    /** What follows the last word of the run, as a board may be wrapped. */
    private Span tail = Span.EMPTY;

    public SkipGuard(CellScanner scanner, Notation notation) {
        this.scanner = scanner;
        this.wholeBoard = notation.cells();
    }

    /** The one exception to the rule: a line that starts with a {@code #} which is no damaged cell or error value. */
    public boolean isComment(Span line) {
        Span text = line.trim();
        if (!text.startsWith('#') || line.startsWith('"') || Markup.commentStart(text) > text.from()) {
            return false;
        }
        Span word = text.slice(text.from(), Separators.endOfWord(text, text.from()));
        return word.length() != wholeBoard || !scanner.isBoard(word);
    }

    /** Null if the line may be skipped; else the whole board that it holds, or why it may hold one. */
    public @Nullable Scan objection(Span line) {
        if (PlainText.hasSignOfAnotherEncoding(line)) {
            return new Scan.Damaged(
                    0, "the line has a zero byte, an escape or another encoding, so it may hide a board");
        }
        Scan found = scanner.scanAmongWords(line);
        // Frames and empty lines do not end a run of rows, and one that could be a row of blanks counts as one.
        if (found == null
                && (run.isEmpty() ? Separators.hasWord(line) : isWritten(line) || scanner.rowWidths(line) != 0)) {
            found = continueRun(line);
        }
        if (found != null) {
            endRun();
        }
        return found;
    }

    /** For a line that is read. */
    public void endRun() {
        if (!run.isEmpty()) {
            run.clear();
            widths.clear();
        }
    }

    /** How many lines of a block can go into one frame without cutting a run that may be a grid. */
    public int safeEnd(Block block, int end) {
        int safe = end;
        for (int at = end - 1; at >= Math.max(end - LONGEST_RUN, 0) && !block.isLast(); at--) {
            Span line = block.line(at);
            boolean record = line.countDigits(Thresholds.CELLS_AMONG_WORDS) == Thresholds.CELLS_AMONG_WORDS
                    || scanner.scanPacked(line) != null;
            if (record || (isWritten(line) && (scanner.isBoard(line) || scanner.rowWidths(line) == 0))) {
                break;
            }
            safe = isWritten(line) ? at : safe;
        }
        return safe;
    }

    private boolean isWritten(Span line) {
        LineKind kind = scanner.kindOf(PlainText.of(line));
        return kind == LineKind.WORDS || kind == LineKind.CELLS;
    }

    private @Nullable Scan continueRun(Span line) {
        Span text = line.contains('<') ? Markup.withoutMarkup(line) : line; // a page may have a line for each cell
        Span joined = run.isEmpty() || tail.isEmpty() ? text : Span.of(tail + "\n" + text);
        int afterWords = joined.to();
        while (afterWords > joined.from() && !endsWord(joined, afterWords)) {
            afterWords--;
        }
        tail = joined.slice(Math.max(afterWords, joined.to() - LONGEST_TAIL), joined.to());
        run.add(line);
        boolean wrapped = joined.length() > text.length() && scanner.scanAmongWords(joined) != null;
        return wrapped || endsGrid()
                ? new Scan.Damaged(
                        0, "this line and those above it may be a board, in another layout or size than the rest")
                : null;
    }

    /** A lone letter may be a cell of a large board. */
    private static boolean endsWord(Span text, int end) {
        byte[] bytes = text.bytes();
        return bytes[end - 1] < 0
                || (end - 1 > text.from() && Character.isLetter(bytes[end - 1]) && Character.isLetter(bytes[end - 2]));
    }

    /** Whether the last n lines could each be a row of n. A title or two cannot, and are not looked at. */
    private boolean endsGrid() {
        while (run.size() >= Thresholds.SMALLEST_SIZE && widths.size() < run.size()) {
            widths.add(scanner.rowWidths(run.get(widths.size())));
        }
        int shared = -1;
        for (int rows = 1; rows <= Math.min(widths.size(), Board.MAX_SIZE) && shared != 0; rows++) {
            shared &= widths.get(widths.size() - rows);
            if ((shared >> rows & 1) != 0) {
                return true;
            }
        }
        return false;
    }
}
