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
 * back, up to a limit that keeps the memory flat. Frames read the cells, in parallel.
 */
public final class GridFramer implements Framer {
    /** About 4,000 grids of 9×9. */
    private static final int MOST_LINES = 36_000;

    private final Lines lines;
    private final Notation notation;
    private final CellScanner scanner;
    private final GapGrouper grouper;
    private OpenRun run = OpenRun.NONE;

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
        while (true) {
            Block block = lines.peek(MOST_LINES);
            if (block == null) {
                return null;
            }
            boolean open = !block.isLast() || lines.isCut();
            List<List<Row>> groups = grouper.group(RowFinder.rowsOf(block, scanner, notation, run), open);
            int cut = block.isLast() ? 0 : lastCut(groups, 1);
            if (cut == 0 && !block.isLast()) {
                if (block.count() < MOST_LINES && lines.readMore()) {
                    continue;
                }
                cut = lastCut(groups, 0);
            }
            return cut > 0
                    ? frame(
                            block,
                            groups.subList(0, cut),
                            groups.get(cut).get(0).first())
                    : rest(block, groups);
        }
    }

    /** The last group with so many lines before it, or 0. The last two are not asked: later rows may change them. */
    private static int lastCut(List<List<Row>> groups, int linesBetween) {
        for (int i = groups.size() - 2; i > 0; i--) {
            if (groups.get(i).get(0).first() - lastLine(groups.get(i - 1)) > linesBetween) {
                return i;
            }
        }
        return 0;
    }

    /** Takes all at the end of the input. Before it, the last lines stay, as a grid may start in them. */
    private Frame rest(Block block, List<List<Row>> groups) {
        int end = block.isLast() ? block.count() : Math.max(block.count() - SkipGuard.LONGEST_RUN, 1);
        int whole = groups.size();
        while (!block.isLast()
                && whole > 0
                && lastLine(groups.get(whole - 1)) >= end
                && groups.get(whole - 1).get(0).first() > 0) {
            end = Math.min(end, groups.get(--whole).get(0).first());
        }
        return frame(
                block, groups.subList(0, whole), whole == 0 ? end : Math.max(end, lastLine(groups.get(whole - 1)) + 1));
    }

    private Frame frame(Block block, List<List<Row>> groups, int end) {
        int read = groups.isEmpty() ? 0 : lastLine(groups.get(groups.size() - 1)) + 1;
        run = new SkipGuard(scanner, notation, run).runAfter(block, read, end);
        lines.take(block, end);
        return sink -> {
            CellScanner own = new CellScanner(notation);
            int used = 0;
            int lastUsed = -1;
            for (List<Row> group : groups) {
                for (Row row : group) {
                    used += row.last() - Math.max(row.first() - 1, lastUsed);
                    lastUsed = row.last();
                }
                sink.board(block.number(group.get(0).first()), read(group, block, own));
            }
            sink.skipped(end - used);
            lines.recycle(block.bytes);
        };
    }

    private Scan read(List<Row> group, Block block, CellScanner own) {
        if (group.size() > 2 * notation.size()) {
            int width = own.width(group.get(0).text());
            return new Scan.Damaged(
                    width * width,
                    group.size() + " rows, up to line " + block.number(lastLine(group))
                            + ", do not divide into grids of " + notation.size());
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
