package sudoku.adapters.binary.internal.sheet;

import java.util.List;
import java.util.function.Consumer;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;

/**
 * The labels above a grid's columns and to the left of its rows: words, or an index such as 1, 2, 3 or A, B, C. They
 * show where a grid without borders stands. For one thread at a time.
 */
record Labels(SheetMap map, Sizes sizes) {
    private static final List<Side> SIDES = List.of(Side.TOP, Side.LEFT);

    /** Finds the grids that have a label for each column, for each row, or for both. */
    void findGrids(Consumer<Finding> found) {
        map.forEach(Area.SHEET, (row, column) -> {
            for (int size : sizes.allowed()) {
                for (Side side : SIDES) {
                    Area square = Area.square(row, column, size).movedAwayFrom(side);
                    if (hasLabels(square, side) && isPlaced(square, side) && holdsGrid(square)) {
                        found.accept(Finding.grid(square));
                    }
                }
            }
        });
    }

    /** Takes a grid's labels with it. Left on the sheet, they would be the header and index of an empty grid. */
    void takeBeside(Finding finding) {
        Area grid = finding.area();
        for (Side side : SIDES) {
            if (finding.isGrid() && hasLabels(grid, side) && !hasCells(grid.line(side, 2))) {
                map.takeWritten(grid.line(side, 1));
            }
        }
    }

    private boolean hasLabels(Area square, Side side) {
        Area line = square.line(side, 1);
        Content first = map.at(line.top(), line.left());
        if (first.is(Kind.EMPTY) || first.number() > 1) {
            return false;
        }
        for (int i = 0; i < line.cells(); i++) {
            int row = line.rowOf(i);
            int column = line.columnOf(i);
            Content expected = first.is(Kind.WORD) ? first : new Content(first.kind(), first.number() + i);
            if (!map.at(row, column).equals(expected) || map.isRecord(row)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the labels on that side show where the square stands, and its values alone do not. */
    private boolean isPlaced(Area square, Side side) {
        if (!map.at(square.top() - 1, square.right()).is(Kind.EMPTY)
                || hasCells(square.grown(1).line(Side.BOTTOM, 0))
                || hasCells(square.line(Side.RIGHT, 1))
                || new Cluster(map, square.grown(1)).bounds().equals(square)) {
            return false;
        }
        if (SIDES.stream().allMatch(each -> hasLabels(square, each))) {
            return !map.at(square.top() - 1, square.left() - 1).isCell();
        }
        // Alone, a header of 1, 2, 3 may be the first row of a grid that has a row too many.
        boolean isTop = side == Side.TOP;
        return !(isTop && map.at(square.top() - 1, square.left()).equals(new Content(Kind.NUMBER, 1)))
                && !hasCells(square.line(side, 2))
                && !hasCells(square.grown(1).line(isTop ? Side.LEFT : Side.TOP, 0))
                && map.count(square.grown(1).line(side, 0), content -> true) == square.width()
                && hasCells(square.line(isTop ? Side.BOTTOM : Side.RIGHT, 0));
    }

    /** A puzzle with one solution fills about a fifth of its cells. Fewer numbers, or larger ones, are a table's. */
    private boolean holdsGrid(Area square) {
        return !map.hasTaken(square)
                && map.count(square, Content::isText) == 0
                && 5 * map.count(square, Content::isCell) >= square.cells()
                && sizes.of(new Cluster(map, square)) == square.width();
    }

    private boolean hasCells(Area line) {
        return map.count(line, Content::isCell) > 0;
    }
}
