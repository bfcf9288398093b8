package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Dialect.Layout;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.grids.OtherBoxesException;
import sudoku.boardtext.internal.text.Lines;
import sudoku.domain.Board;
import sudoku.domain.Cell;

/** What one dialect makes of a sample. */
final class Trial implements RecordSink {
    private static final int MOST_RECORDS = 64;

    private static final int LONG_REPLY = 4096;

    /** Sixteen 4×4 puzzles have more givens than this. */
    private static final int SPARSE_16X16 = 64;

    Dialect dialect;
    final List<Sample> records = new ArrayList<>();

    /** The whole boards that would be checked, as far as the dialect has chosen among fields. */
    final List<Board> checked = new ArrayList<>();

    /** All that would get a report, where the first starts, and of those the whole boards and the broken lines. */
    int entries;

    long firstLine = Long.MAX_VALUE;
    int boards;
    int broken;
    boolean hasDamage;
    boolean hasBoardOutsideRecords;

    /** The damaged boards that are nearly of the right size. */
    private int nearMisses;

    /** The cells of whole boards, and a share of the cells of damaged ones. */
    long score;

    private long scoreOfWhole;

    /** The fields that are a board with nothing around it, which shows that they are cut in the right places. */
    int exactFields;

    /** Whether a table's header names the role of a field. */
    boolean named;

    /** Whether there are cells that another size might read, and which size the last of them suggest. */
    boolean mayBeOfAnotherSize;

    double side;

    /** The sizes that some of them have, but for a cell or two. */
    final BitSet sides = new BitSet();

    /** A bit for each value that was seen, on 16×16 boards. */
    int values;

    private final CellScanner scanner;

    private Trial(Dialect dialect) {
        this.dialect = dialect;
        this.scanner = new CellScanner(dialect.notation());
    }

    static Trial of(Lines sample, Dialect dialect) throws IOException {
        Trial trial = new Trial(dialect);
        try (Framer framer = Framers.of(sample, dialect)) {
            for (Framer.Frame frame = framer.next(); frame != null; frame = framer.next()) {
                frame.readInto(trial);
            }
        } catch (OtherBoxesException refusal) {
            throw refusal;
        } catch (IOException cutOff) {
            trial.broken(0, "");
        }
        return trial;
    }

    /** How often a board has each value, with its blanks at 0. */
    private static int[] countValues(Board board) {
        int size = board.size();
        int[] counts = new int[size + 1];
        for (int position = 0; position < size * size; position++) {
            counts[board.value(new Cell(position / size + 1, position % size + 1))]++;
        }
        return counts;
    }

    boolean hasValue(int value) {
        for (Board board : checked) {
            if (countValues(board)[value] > 0) {
                return true;
            }
        }
        return false;
    }

    /** For a choice between sizes: one line of a large board counts no more than one of a 9×9 board. */
    long votes() {
        int cells = dialect.notation().cells();
        return dialect.layout() == Layout.RECORDS && cells > 81 ? score * 81 / cells : score;
    }

    /** Whether no other reading could do better. The sample's end may have cut one board. */
    boolean isClear() {
        int failed = entries - boards;
        return 2 * scoreOfWhole > (long) boards * dialect.notation().cells()
                && boards > 0
                && (failed <= 1 || boards > 2 * failed);
    }

    /** Whether all that failed is a board of this size with a fault, so that no other size need be tried. */
    boolean explainsAll() {
        return isClear()
                || (boards > 0
                        && boards + nearMisses >= entries
                        && dialect.notation().size() != 16);
    }

    /** Whether more lines could hardly change the choice. Rows, and 16 cells that may be one, wait for more. */
    boolean isSettled() {
        if (dialect.layout() == Layout.RECORDS) {
            return score > 0 && dialect.notation().cells() > Thresholds.WIDEST_ROW;
        }
        return dialect.layout() == Layout.GRIDS ? boards > 2 : entries > broken;
    }

    @Override
    public void whole(long line, Board board, @Nullable Board puzzle) {
        board(line, new Scan.Cells(board));
    }

    @Override
    public void board(long line, Scan board) {
        addEntry(line);
        if (board instanceof Scan.Cells whole) {
            boards++;
            checked.add(whole.board());
        }
        hasBoardOutsideRecords |= board.isBoard();
        score += scoreOf(board);
    }

    @Override
    public void record(long line, Fields fields) {
        List<Integer> found = new ArrayList<>();
        boolean grading = dialect.notation().freeText();
        boolean kept = records.size() < MOST_RECORDS;
        boolean votes = !Sample.hasOwnSize(fields, dialect.roles());
        Board board = null;
        for (int i = 0; i < fields.count(); i++) {
            if (grading && fields.name(i).namesAttempt() && fields.text(i).length() > LONG_REPLY) {
                continue; // it counts by its name, and its size is the puzzle's
            }
            if (votes && (fields.isBoard(i) || fields.count() == 1)) {
                score += scoreOf(fields.scan(i));
            }
            if (fields.isBoard(i)) {
                found.add(i);
            }
            if (fields.isBoard(i) && fields.scan(i) instanceof Scan.Cells cells) {
                board = board == null || i == dialect.roles().board().indexIn(fields.names()) ? cells.board() : board;
                exactFields +=
                        kept && dialect.layout() == Layout.RECORDS && scanner.scanWhole(fields.text(i)) != null ? 1 : 0;
            }
        }
        addEntry(line);
        if (board != null) {
            boards++;
            checked.add(board);
        }
        mayBeOfAnotherSize |= entries > 1;
        if (kept) {
            records.add(Sample.of(line, fields, found, dialect));
        }
    }

    @Override
    public void broken(long line, String cause) {
        addEntry(line);
        broken++;
        mayBeOfAnotherSize |= line > 0;
    }

    @Override
    public void skipped(long lines) {}

    private void addEntry(long line) {
        entries++;
        firstLine = Math.min(firstLine, line);
    }

    private int scoreOf(Scan scan) {
        int cells = dialect.notation().cells();
        if (scan instanceof Scan.Damaged damaged) {
            mayBeOfAnotherSize |= damaged.side() <= 2 * Board.MAX_SIZE;
            side = damaged.side();
            if (Math.abs(side - Math.rint(side)) < 0.1 && side < 2 * Board.MAX_SIZE) {
                sides.set((int) Math.rint(side));
            }
            hasDamage = true;
            nearMisses +=
                    damaged.isBoard() && Math.abs(side - dialect.notation().size()) <= 1 ? 1 : 0;
            return damaged.isBoard() ? Math.max(cells - 3 * Math.abs(damaged.fitting() - cells), 0) / 4 : 0;
        }
        if (scan instanceof Scan.Cells whole) {
            int worth = dialect.notation().size() == 16 ? scoreOf16x16(whole.board()) : cells;
            scoreOfWhole += worth;
            return worth;
        }
        return 0;
    }

    /** Lines of 16 cells are 4×4 boards, unless values above 4 are common in them, or they are sparse JSON. */
    private int scoreOf16x16(Board board) {
        int[] counts = countValues(board);
        for (int value = 0; value < counts.length; value++) {
            values |= counts[value] > 0 ? 1 << value : 0;
        }
        int filled = 256 - counts[Board.BLANK];
        int aboveOne = filled - counts[1]; // in 0-F, a 1 may be a blank that was taken for a value
        boolean high = Thresholds.areHighValuesCommon(aboveOne - counts[2] - counts[3] - counts[4], aboveOne);
        boolean json = dialect.layout() == Layout.JSON || dialect.layout() == Layout.JSON_LINES;
        return high || (json && filled < SPARSE_16X16) ? 256 : 128;
    }
}
