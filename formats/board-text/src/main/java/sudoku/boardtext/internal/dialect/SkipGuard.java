package sudoku.boardtext.internal.dialect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Measurements;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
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

    /**
     * A run of skipped lines as one frame leaves it to the next, since a frame may end between the rows of a grid.
     * Immutable.
     */
    public record OpenRun(List<Map<Integer, String>> rows, Span tail) {
        public static final OpenRun NONE = new OpenRun(List.of(), Span.EMPTY);
    }

    private final CellScanner scanner;
    private final int wholeBoard;

    /** For the lines that have been skipped on end, the rows that each could hold, by their width. */
    private final List<Map<Integer, String>> rows;

    /** The lines of the run after those, which are looked at only once it is long enough to be a grid. */
    private final List<Span> unmeasured = new ArrayList<>();

    /** What follows the last word of the run, as a board may be wrapped. */
    private Span tail;

    public SkipGuard(CellScanner scanner, Notation notation, OpenRun run) {
        this.scanner = scanner;
        this.wholeBoard = notation.cells();
        this.rows = new ArrayList<>(run.rows);
        this.tail = run.tail;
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
                && (runLength() == 0
                        ? Separators.hasWord(line)
                        : isWritten(line) || !scanner.rowsAmongWords(line).isEmpty())) {
            found = continueRun(line);
        }
        if (found != null) {
            endRun();
        }
        return found;
    }

    /** For a line that is read. */
    public void endRun() {
        if (runLength() > 0) {
            rows.clear();
            unmeasured.clear();
        }
    }

    /**
     * The run that is open at the end of a frame, for a guard that starts where the frame does.
     *
     * @param from the first line that can be in it: the one before is known to have been read
     */
    public OpenRun runAfter(Block block, int from, int end) {
        if (block.isLast() && end == block.count()) {
            return OpenRun.NONE;
        }
        int start = end;
        int written = 0;
        while (start > from && written < LONGEST_RUN && !holdsBoard(block.line(start - 1))) {
            start--;
            written += isWritten(block.line(start)) ? 1 : 0;
        }
        if (start > 0) {
            endRun();
        }
        for (int at = start; at < end; at++) {
            if (!isComment(block.line(at))) {
                objection(block.line(at)); // the frame reports it
            }
        }
        measure();
        List<Map<Integer, String>> lastRows = rows.subList(Math.max(rows.size() - Board.MAX_SIZE, 0), rows.size());
        // The tail is copied, as the block's buffer will be used again.
        return new OpenRun(List.copyOf(lastRows), Span.of(tail.toString()));
    }

    private boolean holdsBoard(Span line) {
        return !isComment(line) && (hasDigitsOfABoard(line) || scanner.isBoard(line));
    }

    /** A quick answer for most records. Searching even one line of each frame slows bulk input. */
    private boolean hasDigitsOfABoard(Span line) {
        int enough = Math.max(wholeBoard, Thresholds.CELLS_AMONG_WORDS);
        int onEnd = 0;
        for (int at = line.from(); at < line.to() && onEnd < enough; at++) {
            byte c = line.bytes()[at];
            onEnd = Character.isLetter(c) ? 0 : onEnd + (Character.isDigit(c) || c == '.' ? 1 : 0);
        }
        return onEnd == enough;
    }

    private int runLength() {
        return rows.size() + unmeasured.size();
    }

    private void measure() {
        unmeasured.forEach(line -> rows.add(scanner.rowsAmongWords(line)));
        unmeasured.clear();
    }

    private boolean isWritten(Span line) {
        LineKind kind = scanner.kindOf(PlainText.of(line));
        return kind == LineKind.WORDS || kind == LineKind.CELLS;
    }

    private @Nullable Scan continueRun(Span line) {
        Span text = line.contains('<') ? Markup.withoutMarkup(line) : line; // a page may have a line for each cell
        Span joined = runLength() == 0 || !Separators.hasWord(tail) ? text : Span.of(tail + "\n" + text);
        int afterWords = joined.to();
        while (afterWords > joined.from() && !endsWord(joined, afterWords)) {
            afterWords--;
        }
        if (afterWords > joined.from() && afterWords < joined.to() && joined.bytes()[afterWords] == '-') {
            afterWords = Separators.endOfWord(joined, afterWords); // the rest of a hyphenated name
        }
        tail = joined.slice(Math.max(afterWords, joined.to() - LONGEST_TAIL), joined.to());
        unmeasured.add(line);
        boolean wrapped = joined.length() > text.length() && scanner.scanAmongWords(joined) != null;
        return wrapped || endsGrid()
                ? new Scan.Damaged(
                        0,
                        "this line and those above it may be a board, in another layout or size than the rest"
                                + Wording.SEE_RECIPES)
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
        if (runLength() < Thresholds.SMALLEST_SIZE) {
            return false;
        }
        Map<Integer, String> last = scanner.rowsAmongWords(unmeasured.remove(unmeasured.size() - 1));
        if (last.isEmpty()) {
            endRun(); // no grid reaches across this line, so those above it need no look
        }
        measure();
        rows.add(last);
        return last.keySet().stream().anyMatch(this::endsGrid);
    }

    private boolean endsGrid(int size) {
        List<String> grid = rows.subList(Math.max(rows.size() - size, 0), rows.size()).stream()
                .map(line -> line.getOrDefault(size, ""))
                .toList();
        return grid.size() == size && !grid.contains("") && !Measurements.areNumbers(grid);
    }
}
