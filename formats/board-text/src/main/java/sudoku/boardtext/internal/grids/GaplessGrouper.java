package sudoku.boardtext.internal.grids;

import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Margins;

/** Cuts rows with no gap between them into grids of n, passing over the headers and empty rows of tables. */
final class GaplessGrouper {
    private final int size;
    private final CellScanner scanner;

    GaplessGrouper(int size, CellScanner scanner) {
        this.size = size;
        this.scanner = scanner;
    }

    /**
     * The grids of a run. If it does not divide, all that no separator has ended is one last group.
     *
     * @param open whether more rows of the run may follow
     */
    List<List<Row>> group(List<Row> run, boolean open) {

        List<List<Row>> grids = new ArrayList<>();
        int parted = 0;
        int afterParted = 0;
        for (int at = 0; ; at += size) {
            at = skipEmptyRows(run, at, !grids.isEmpty());
            at += isHeader(run, at, open) ? 1 : 0;
            if (at >= run.size()) {
                return grids;
            }
            if (at + size > run.size() && !open) {
                grids.subList(parted, grids.size()).clear();
                grids.add(run.subList(afterParted, run.size()));
                return grids;
            }
            grids.add(run.subList(at, Math.min(at + size, run.size())));
            if (grids.size() == parted + 1 && endsCleanly(run, at + size)) {
                parted++;
                afterParted = at + size + 1;
            }
        }
    }

    /**
     * One empty row after a grid is a separator. Others are the next grid's rows of blanks, unless the grid ends
     * cleanly only without them.
     */
    private int skipEmptyRows(List<Row> run, int from, boolean afterGrid) {
        int filled = from;
        while (filled < run.size() && run.get(filled).isEmpty()) {
            filled++;
        }
        int first = Math.min(afterGrid ? from + 1 : from, filled);
        if (filled - first == size || (filled - first == size + 1 && filled < run.size())) {
            return first; // an empty board
        }
        if (filled >= run.size()) {
            return filled;
        }
        for (int start = Math.max(first, filled - size + 1); start <= filled; start++) {
            if (endsCleanly(run, start + size)) {
                return start;
            }
        }
        return (run.size() - first) % size == 0 ? first : filled;
    }

    private static boolean endsCleanly(List<Row> run, int end) {
        return end == run.size() || (end < run.size() && run.get(end).isEmpty());
    }

    /** {@code 0,1,2,…} is a row of cells too, so it is a header only where the rows below add up without it. */
    private boolean isHeader(List<Row> run, int at, boolean open) {
        if (at + 1 >= run.size()) {
            return false;
        }
        List<String> names = scanner.tokens(run.get(at).text());
        boolean lettered = Margins.areLettered(names);
        boolean fromOne = !lettered && Margins.countFrom(1, names);
        if (!lettered && !fromOne && !Margins.countFrom(0, names)) {
            return false;
        }
        int width = Margins.mostCommon(run.subList(at + 1, Math.min(at + 1 + size, run.size())).stream()
                .map(row -> scanner.width(row.text()))
                .toList());
        boolean indexed = width > size
                && (names.size() < width || names.get(0).isEmpty())
                && !scanner.tokens(run.get(at + 1).text()).get(0).isEmpty();
        if (fromOne && !indexed && run.get(at + 1).gap() == 0) {
            return false; // as likely one row too many
        }
        int next = at + size + 1;
        boolean repeats =
                next < run.size() && scanner.tokens(run.get(next).text()).equals(names);
        boolean couldBeValues = lettered && size > 9 && names.get(0).length() == 1;
        return indexed
                || (repeats && !couldBeValues)
                || (!open && (run.size() - at) % size == 1 % size)
                || endsCleanly(run, next);
    }
}
