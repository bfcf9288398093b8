package sudoku.boardtext.internal.grids;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/**
 * Cuts the input where grids end. Whether a run of rows divides into grids shows only at its end, so a run is held
 * back: a short one in memory, and a long one in a {@link HeldRun}. Frames read the cells, in parallel.
 */
public final class GridFramer implements Framer {
    /** About 4,000 grids of 9×9. */
    private static final int MOST_LINES = 36_000;

    private final Lines lines;
    private final Notation notation;
    private final CellScanner scanner;
    private final GapGrouper grouper;
    private OpenRun run = OpenRun.NONE;

    /** A long run whose end is yet to come or, once it has divided, whose grids are being handed on. */
    private @Nullable HeldRun held;

    /** What follows the grids of the held run. Null while its end is yet to come. */
    private @Nullable Frame afterHeld;

    public GridFramer(Lines lines, Dialect dialect) {
        this.lines = lines;
        this.notation = dialect.notation();
        this.scanner = new CellScanner(notation);
        this.grouper = new GapGrouper(dialect, scanner);
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public @Nullable Frame next() throws IOException {
        if (held != null && afterHeld != null) {
            Frame grids = held.next();
            return grids != null ? grids : closing(afterHeld);
        }
        while (true) {
            Block block = lines.peek(MOST_LINES);
            if (block == null) {
                return null;
            }
            boolean open = !block.isLast() || lines.isCut();
            List<List<Row>> groups = grouper.group(RowFinder.rowsOf(block, scanner, notation, run), open);
            int otherBoxes = firstOtherBoxes(groups);
            if (otherBoxes == 0) {
                throw new OtherBoxesException(
                        read(groups.get(0), block, scanner).cause());
            }
            int cut = otherBoxes > 0 ? otherBoxes : lastCut(block, groups, false);
            if (cut > 0) {
                return before(cut, block, groups, false);
            }
            if (block.isLast() || block.count() == MOST_LINES || !lines.readMore()) {
                cut = lastCut(block, groups, true);
                // A sample has no end to wait for.
                return cut > 0 ? before(cut, block, groups, !lines.isCut()) : rest(block, groups);
            }
        }
    }

    /** Removes the temporary file, if there is one. */
    @Override
    public void close() throws IOException {
        if (held != null) {
            held.close();
        }
    }

    private Frame closing(Frame next) throws IOException {
        close();
        held = null;
        afterHeld = null;
        return next;
    }

    private static int firstOtherBoxes(List<List<Row>> groups) {
        for (int i = 0; i < groups.size(); i++) {
            if (groups.get(i).get(0).stray() instanceof Scan.OtherBoxes) {
                return i;
            }
        }
        return -1;
    }

    /** The last group that starts a line and, unless any will do, a run; or 0. Later rows may change the last two. */
    private int lastCut(Block block, List<List<Row>> groups, boolean inRun) {
        for (int i = groups.size() - 2; i > 0 && !block.isLast(); i--) {
            if (groups.get(i).get(0).first() > lastLine(groups.get(i - 1))
                    && (inRun || !continues(groups.get(i - 1), groups.get(i)))) {
                return i;
            }
        }
        return 0;
    }

    /** Whether only the count of rows parts a grid from the group after it: no wider gap, header or empty row does. */
    private boolean continues(List<Row> grid, List<Row> next) {
        int gap = next.get(0).gap();
        if (grid.size() != notation.size() || gap >= Row.TITLE) {
            return false;
        }
        return gap == 0
                ? next.get(0).first() <= lastLine(grid) + 1
                : grid.stream().skip(1).allMatch(row -> row.gap() == gap);
    }

    private Frame before(int cut, Block block, List<List<Row>> groups, boolean inRun) throws IOException {
        return take(block, groups.subList(0, cut), groups.get(cut).get(0).first(), inRun);
    }

    /** Takes all at the end of the input. Before it, the last lines stay, as a grid may start in them. */
    private Frame rest(Block block, List<List<Row>> groups) throws IOException {
        int end = block.isLast() ? block.count() : Math.max(block.count() - SkipGuard.LONGEST_RUN, 1);
        int whole = groups.size();
        while (!block.isLast()
                && whole > 0
                && lastLine(groups.get(whole - 1)) >= end
                && groups.get(whole - 1).get(0).first() > 0) {
            end = Math.min(end, groups.get(--whole).get(0).first());
        }
        end = whole == 0 ? end : Math.max(end, lastLine(groups.get(whole - 1)) + 1);
        return take(block, groups.subList(0, whole), end, false);
    }

    /** @param inRun whether the groups are the start or the middle of a run that goes on after them */
    private Frame take(Block block, List<List<Row>> groups, int end, boolean inRun) throws IOException {
        int read = groups.isEmpty() ? 0 : lastLine(groups.get(groups.size() - 1)) + 1;
        run = new SkipGuard(scanner, notation, run).runAfter(block, read, end);
        if (held == null && inRun) {
            List<Row> start = groups.stream().limit(2).flatMap(List::stream).toList();
            held = new HeldRun(notation, block.number(start.get(0).first()), hasHeader(start));
        }
        lines.take(block, end);
        if (held == null) {
            return frame(block, groups, 0, end);
        }
        int count = 1;
        while (count < groups.size() && continues(groups.get(count - 1), groups.get(count))) {
            count++;
        }
        held.add(groups.subList(0, count).stream().flatMap(List::stream).toList(), block);
        Frame others = frame(block, groups, count, end);
        return inRun && count == groups.size() ? others : endHeld(held, groups.get(count - 1), block, others);
    }

    private boolean hasHeader(List<Row> rows) {
        int size = notation.size();
        return rows.size() > size
                && grouper.group(rows.subList(0, size + 1), false).get(0).size() == size;
    }

    /** Starts on its grids, or else gives its one report. */
    private Frame endHeld(HeldRun ended, List<Row> last, Block block, Frame others) throws IOException {
        if (last.size() == notation.size() || ended.dividesBelowHeader()) {
            afterHeld = others;
            return ended.rewind();
        }
        Scan fault = undivided(ended.rows(), last, block, scanner);
        return closing(sink -> {
            sink.board(ended.firstLine, fault);
            others.readInto(sink);
        });
    }

    /** The groups from one on, and the lines that none of them uses. */
    private Frame frame(Block block, List<List<Row>> groups, int from, int end) {
        return sink -> {
            CellScanner own = new CellScanner(notation);
            int used = 0;
            int lastUsed = -1;
            for (int i = 0; i < groups.size(); i++) {
                List<Row> group = groups.get(i);
                for (Row row : group) {
                    used += row.last() - Math.max(row.first() - 1, lastUsed);
                    lastUsed = row.last();
                }
                if (i >= from) {
                    sink.board(block.number(group.get(0).first()), read(group, block, own));
                }
            }
            sink.skipped(end - used);
            lines.recycle(block.bytes);
        };
    }

    private Scan undivided(long rows, List<Row> last, Block block, CellScanner own) {
        int width = own.width(last.get(0).text());
        return new Scan.Damaged(
                width * width,
                rows + " rows, up to line " + block.number(lastLine(last)) + ", do not divide into grids of "
                        + notation.size());
    }

    private Scan read(List<Row> group, Block block, CellScanner own) {
        if (group.size() > 2 * notation.size()) {
            return undivided(group.size(), group, block, own);
        }
        List<Span> rows = new ArrayList<>(group.size());
        for (Row row : group) {
            rows.add(row.text());
        }
        Scan stray = group.get(0).stray();
        return stray != null ? stray : own.scanGrid(rows);
    }

    private static int lastLine(List<Row> group) {
        return group.get(group.size() - 1).last();
    }
}
