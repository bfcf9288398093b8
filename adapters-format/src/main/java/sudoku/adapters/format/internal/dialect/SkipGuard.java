package sudoku.adapters.format.internal.dialect;

import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.CellScanner;
import sudoku.adapters.format.internal.cells.LineKind;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.cells.Separators;
import sudoku.adapters.format.internal.text.Block;
import sudoku.adapters.format.internal.text.Markup;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Span;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.domain.Board;

/**
 * The rule of trust: a line is skipped only if it could not hold a board. Every framer asks it of each line that it
 * takes for a title, a note or a comment, but for those that start with {@code #}. For one thread.
 */
public final class SkipGuard {
    /** No grid with its frames and empty lines is longer. */
    public static final int LONGEST_RUN = 64;

    private final CellScanner scanner;

    /** By width: how many lines on end could be rows so wide, and where the first of them stands. */
    private final int[] rows = new int[Board.MAX_SIZE + 1];

    private final long[] firstLines = new long[Board.MAX_SIZE + 1];
    private int openWidths;

    public SkipGuard(CellScanner scanner) {
        this.scanner = scanner;
    }

    /** Whether a line is a comment, and not a board whose first cell became {@code #} or a spreadsheet's error. */
    public boolean isComment(Span line, int cells) {
        Span text = line.trim();
        if (!text.startsWith('#') || line.startsWith('"') || Markup.commentStart(text) > text.from()) {
            return false;
        }
        Span word = text.slice(text.from(), Separators.endOfWord(text, text.from()));
        return word.length() != cells || !scanner.isBoard(word);
    }

    /** Null if the line may be skipped; else the whole board that it holds, or why it may hold one. */
    public @Nullable Scan objection(long number, Span line) {
        if (PlainText.hasSignOfAnotherEncoding(line)) {
            return new Scan.Damaged(
                    0, "the line has a zero byte, an escape or another encoding than the rest, so it may hide a board");
        }
        if (scanner.isProse(line)) {
            endRun();
            return null;
        }
        Scan found = scanner.scanAmongWords(line);
        if (found != null) {
            endRun();
            return found;
        }
        int widths = scanner.rowWidths(line);
        int grid = 0;
        for (int width = 1; width <= Board.MAX_SIZE; width++) {
            boolean fits = (widths >> width & 1) != 0;
            rows[width] = !fits ? 0 : (openWidths >> width & 1) != 0 ? rows[width] + 1 : 1;
            firstLines[width] = rows[width] == 1 ? number : firstLines[width];
            grid = rows[width] == width ? width : grid;
        }
        openWidths = grid > 0 ? 0 : widths;
        return grid == 0
                ? null
                : new Scan.Damaged(
                        0,
                        "lines " + firstLines[grid] + " to " + number + " may be a " + Wording.square(grid)
                                + " grid, which this input's layout has no place for");
    }

    /** For a line that is read. Frames and empty lines do not end a run of rows. */
    public void endRun() {
        openWidths = 0;
    }

    /** How many lines of a block can go into one frame without cutting a run that may be a grid. */
    public int safeEnd(Block block, int end) {
        int safe = end;
        for (int at = end - 1; at >= Math.max(end - LONGEST_RUN, 0) && !block.isLast(); at--) {
            Span line = block.line(at);
            if (scanner.isBoard(line)) {
                break;
            }
            if (scanner.rowWidths(line) != 0) {
                safe = at;
            } else if (scanner.kindOf(PlainText.of(line)) == LineKind.WORDS) {
                break;
            }
        }
        return safe;
    }
}
