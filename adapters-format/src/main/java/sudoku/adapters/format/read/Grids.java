package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;

/**
 * Groups rows into grids. It cuts at the widest gaps first, so that a lost or extra row spoils its own grid and not
 * the ones after it. Rows that cannot be told apart into whole grids stay together as one group. Immutable.
 */
final class Grids {
    private final int size;

    /** The rows of a box: an empty line may part a grid after so many. */
    private final int band;

    Grids(int size, int band) {
        this.size = size;
        this.band = band;
    }

    /**
     * The groups, each meant as one board.
     *
     * @param open whether more rows may follow, so that the last group may still grow
     */
    List<List<Row>> group(List<Row> rows, boolean open) {
        int widest = rows.stream().skip(1).mapToInt(Row::gap).max().orElse(0);
        if (widest == 0) {
            return Runs.cut(rows, size, open);
        }
        List<Row> single = rows.size() <= size + 1 ? asGrid(rows) : rows;
        if (single.size() == size && hasGapsOfOneGrid(single)) {
            return List.of(single);
        }
        List<List<Row>> groups = new ArrayList<>();
        List<List<Row>> bands = new ArrayList<>();
        List<List<Row>> pieces = splitAt(widest, rows);
        for (int i = 0; i < pieces.size(); i++) {
            List<Row> piece = pieces.get(i);
            if (piece.size() <= Math.max(size - band, 1)
                    && piece.get(0).tokens().size() < size * size) {
                bands.add(piece);
            } else {
                groups.addAll(join(bands, false));
                bands.clear();
                groups.addAll(group(piece, open && i == pieces.size() - 1));
            }
        }
        groups.addAll(join(bands, open));
        return groups;
    }

    /** Makes grids of short pieces. One that is a row short still ends a grid, so the next one starts right. */
    private List<List<Row>> join(List<List<Row>> pieces, boolean open) {
        List<Row> all = pieces.stream().flatMap(List::stream).toList();
        if (all.stream().allMatch(Row::isEmpty) && all.size() != size) {
            return List.of();
        }
        int usual = Tokens.mostCommon(pieces.stream().map(List::size).toList());
        List<List<Row>> grids = new ArrayList<>();
        List<Row> grid = new ArrayList<>();
        for (List<Row> piece : pieces) {
            grid.addAll(piece);
            if (grid.size() + usual / 2 >= size) {
                List<Row> rows = asGrid(grid);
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
    private List<Row> asGrid(List<Row> rows) {
        boolean ruledOff = rows.size() == size
                && rows.stream().skip(1).mapToInt(Row::gap).sum() == Row.FRAME
                && rows.get(1).gap() == Row.FRAME;
        if (rows.get(0).isEmpty() && (rows.size() == size + 1 || ruledOff)) {
            return rows.subList(1, rows.size());
        }
        List<List<Row>> grids = Runs.cut(rows, size, false);
        return grids.size() == 1 && grids.get(0).size() == size ? grids.get(0) : rows;
    }

    /** Frames may stand anywhere; empty lines and titles only between bands, or between all rows alike. */
    private boolean hasGapsOfOneGrid(List<Row> grid) {
        for (int i = 1; i < grid.size(); i++) {
            if (grid.get(i).gap() >= Row.EMPTY_LINE && i % band != 0) {
                return grid.stream().skip(1).allMatch(row -> row.gap() >= Row.EMPTY_LINE && row.gap() < Row.TITLE);
            }
        }
        return true;
    }

    private static List<List<Row>> splitAt(int gap, List<Row> rows) {
        List<List<Row>> pieces = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size() || rows.get(i).gap() == gap) {
                pieces.add(rows.subList(start, i));
                start = i;
            }
        }
        return pieces;
    }
}
