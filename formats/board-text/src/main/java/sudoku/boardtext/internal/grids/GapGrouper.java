package sudoku.boardtext.internal.grids;

import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Margins;
import sudoku.boardtext.internal.dialect.Dialect;

/**
 * Groups rows into grids. It cuts at the widest gaps first, so that a lost or extra row spoils its own grid and not
 * the ones after it. Rows that cannot be told apart into whole grids stay together as one group.
 */
final class GapGrouper {
    private final int size;

    /** The rows of a box: an empty line may part a grid after so many. */
    private final int band;

    private final CellScanner scanner;
    private final GaplessGrouper gapless;

    GapGrouper(Dialect dialect, CellScanner scanner) {
        this.size = dialect.notation().size();
        this.band = dialect.bandRows();
        this.scanner = scanner;
        this.gapless = new GaplessGrouper(size, scanner);
    }

    /**
     * The groups, each meant as one board.
     *
     * @param open whether more rows may follow, so that the last group may still grow
     */
    List<List<Row>> group(List<Row> rows, boolean open) {
        List<List<Row>> groups = new ArrayList<>();
        int start = 0;
        for (; isPlainGrid(rows, start); start += size) {
            groups.add(rows.subList(start, start + size));
        }
        group(rows.subList(start, rows.size()), open, groups);
        return groups;
    }

    /** As most are: n rows of one length with no gap among them, and an empty line or a title after them. */
    private boolean isPlainGrid(List<Row> rows, int start) {
        if (start + size >= rows.size() || rows.get(start + size).gap() < Row.EMPTY_LINE) {
            return false;
        }
        Row first = rows.get(start);
        for (int i = start + 1; i < start + size; i++) {
            if (rows.get(i).gap() > 0
                    || rows.get(i).text().length() != first.text().length()) {
                return false;
            }
        }
        return !first.isEmpty() && first.stray() == null;
    }

    private void group(List<Row> rows, boolean open, List<List<Row>> groups) {
        int widest = 0;
        for (int i = 1; i < rows.size(); i++) {
            widest = Math.max(widest, rows.get(i).gap());
        }
        if (widest == 0) {
            groups.addAll(gapless.group(rows, open));
            return;
        }
        List<Row> single = rows.size() <= size + 1 ? withoutHeader(rows) : rows;
        if (single.size() == size && hasGapsOfOneGrid(single)) {
            groups.add(single);
            return;
        }
        List<List<Row>> bands = new ArrayList<>();
        for (int start = 0, end = 1; end <= rows.size(); end++) {
            if (end == rows.size() || rows.get(end).gap() == widest) {
                List<Row> piece = rows.subList(start, end);
                start = end;
                if (piece.size() <= Math.max(size - band, 1) && !standsAlone(piece.get(0))) {
                    bands.add(piece);
                } else {
                    join(bands, false, groups);
                    group(piece, open && end == rows.size(), groups);
                }
            }
        }
        join(bands, open, groups);
    }

    private boolean standsAlone(Row row) {
        return row.stray() != null || scanner.width(row.text()) >= size * size;
    }

    /** Makes grids of short pieces. One that is a row short still ends a grid, so the next one starts right. */
    private void join(List<List<Row>> pieces, boolean open, List<List<Row>> groups) {
        if (!pieces.isEmpty()) {
            groups.addAll(joined(List.copyOf(pieces), open));
            pieces.clear();
        }
    }

    private List<List<Row>> joined(List<List<Row>> pieces, boolean open) {
        List<Row> all = pieces.stream().flatMap(List::stream).toList();
        if (all.stream().allMatch(Row::isEmpty) && all.size() != size) {
            return List.of();
        }
        int usual = Margins.mostCommon(pieces.stream().map(List::size).toList());
        List<List<Row>> grids = new ArrayList<>();
        List<Row> grid = new ArrayList<>();
        for (List<Row> piece : pieces) {
            grid.addAll(piece);
            if (grid.size() + usual / 2 >= size) {
                List<Row> rows = withoutHeader(grid);
                if (rows.size() == size && !hasGapsOfOneGrid(rows)) {
                    return pieces;
                }
                grids.add(rows);
                grid = new ArrayList<>();
            }
        }
        if (grid.isEmpty()) {
            return grids;
        }
        grids.add(grid);
        return open ? grids : List.of(all);
    }

    /** The rows without a header, if that leaves one grid. Markdown needs a header, so an empty one is common. */
    private List<Row> withoutHeader(List<Row> rows) {
        if (rows.get(0).isEmpty()) {
            boolean ruledOff = rows.size() == size
                    && rows.stream().skip(1).mapToInt(Row::gap).sum() == Row.FRAME
                    && rows.get(1).gap() == Row.FRAME;
            if (rows.size() == size + 1 || ruledOff) {
                return rows.subList(1, rows.size());
            }
        }
        List<List<Row>> grids = gapless.group(rows, false);
        return grids.size() == 1 && grids.get(0).size() == size ? grids.get(0) : rows;
    }

    /** Frames may stand anywhere; empty lines and titles only between bands, or between all rows alike. */
    private boolean hasGapsOfOneGrid(List<Row> grid) {
        for (int i = 0; i < grid.size(); i++) {
            if (grid.get(i).stray() != null) {
                return false;
            }
            if (grid.get(i).gap() >= Row.EMPTY_LINE && i % band != 0) {
                return grid.stream().skip(1).allMatch(row -> row.gap() >= Row.EMPTY_LINE && row.gap() < Row.TITLE);
            }
        }
        return true;
    }
}
