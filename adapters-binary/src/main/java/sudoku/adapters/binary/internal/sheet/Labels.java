package sudoku.adapters.binary.internal.sheet;

import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.domain.Board;

/** Tells the rows and columns that label a grid or a table from those that belong to it. Each takes one such line. */
record Labels(SheetMap map) {
    /** How far from a grid its labels, counts and sums may stand. */
    private static final int REACH = 2;

    /** Whether it has more text or formulas than values, as a title, a note or a line of sums has. */
    boolean isNote(Area line) {
        return map.count(line, content -> !content.isCell()) > map.count(line, Content::isCell);
    }

    /** Whether most of it is text, as in a table's header or its column of names. */
    boolean isHeader(Area line) {
        return 2 * map.count(line, Content::isText) > line.height() * line.width();
    }

    /** Whether it counts up, as 1, 2, 3 or A, B, C do. Its first cell may be the corner between two such lines. */
    boolean isIndex(Area line) {
        int down = line.height() > 1 ? 1 : 0;
        int across = 1 - down;
        int length = line.height() * line.width();
        int first = map.at(line.top(), line.left()).isCell() ? 0 : 1;
        Content last = map.at(line.top() + first * down, line.left() + first * across);
        if (length - first < Sizes.USUAL.get(0) || last.number() > 1) {
            return false;
        }
        // The map knows no number above the largest size.
        for (int i = first + 1; i < length && last.number() < Board.MAX_SIZE; i++) {
            Content next = map.at(line.top() + i * down, line.left() + i * across);
            if (!next.follows(last)) {
                return false;
            }
            last = next;
        }
        return true;
    }

    /** Takes the single lines of small numbers or letters along a grid's sides, which could pass for damaged grids. */
    void takeAround(Area grid) {
        for (Side side : Side.values()) {
            boolean isRow = side == Side.TOP || side == Side.BOTTOM;
            Area beyondEnds = isRow
                    ? grid.columns(grid.left() - REACH - 1, grid.right() + REACH + 1)
                    : grid.rows(grid.top() - REACH - 1, grid.bottom() + REACH + 1);
            for (int distance = REACH; distance > 0; distance--) {
                Area line = grid.line(side, distance);
                if (cells(line) > 0
                        && cells(beyondEnds.line(side, distance)) == cells(line)
                        && cells(grid.line(side, distance + 1)) + cells(grid.line(side, distance + 2)) == 0) {
                    map.take(line, Content::isCell);
                }
            }
        }
    }

    private int cells(Area area) {
        return map.count(area, Content::isCell);
    }
}
