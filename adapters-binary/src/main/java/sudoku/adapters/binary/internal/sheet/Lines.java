package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.adapters.binary.internal.sheet.Border.Weight;

/**
 * The lines that a sheet's borders draw. Either of two neighbours may store the line between them, so each line is kept
 * once: at the corner where it starts, going right or down. A cell's corner is its top left one.
 */
final class Lines {
    private static final int ACROSS = 1;
    private static final int DOWN = 2;
    private static final int VISITED = 4;

    /** Those three bits are for lines of any weight, and the next three say the same for heavy lines. */
    private static final int HEAVY_SHIFT = 3;

    private final Plane corners;

    private record Corner(int row, int column) {}

    Lines(Plane corners) {
        this.corners = corners;
    }

    void draw(int row, int column, Border border) {
        draw(row, column, ACROSS, border.top());
        draw(row, column, DOWN, border.left());
        draw(row + 1, column, ACROSS, border.bottom());
        draw(row, column + 1, DOWN, border.right());
    }

    private void draw(int row, int column, int direction, Weight weight) {
        if (weight != Weight.NONE) {
            corners.add(row, column, direction | bit(direction, weight));
        }
    }

    private static int bit(int meaning, Weight least) {
        return least == Weight.HEAVY ? meaning << HEAVY_SHIFT : meaning;
    }

    /** Gives the bounds of each figure that joined lines of at least that weight make. Once for each weight. */
    void forEachFigure(Weight least, Consumer<Area> bounds) {
        corners.forEach(SheetMap.WHOLE, (row, column) -> {
            if (corners.has(row, column, bit(ACROSS | DOWN, least)) && !corners.has(row, column, bit(VISITED, least))) {
                bounds.accept(trace(row, column, least));
            }
        });
    }

    private Area trace(int firstRow, int firstColumn, Weight least) {
        int top = firstRow;
        int left = firstColumn;
        int bottom = firstRow;
        int right = firstColumn;
        Deque<Corner> open = new ArrayDeque<>();
        visit(firstRow, firstColumn, least, open);
        while (!open.isEmpty()) {
            Corner corner = open.remove();
            int row = corner.row;
            int column = corner.column;
            top = Math.min(top, row);
            left = Math.min(left, column);
            bottom = Math.max(bottom, row);
            right = Math.max(right, column);
            for (int step = -1; step <= 1; step += 2) {
                if (corners.has(row, Math.min(column, column + step), bit(ACROSS, least))) {
                    visit(row, column + step, least, open);
                }
                if (corners.has(Math.min(row, row + step), column, bit(DOWN, least))) {
                    visit(row + step, column, least, open);
                }
            }
        }
        return new Area(top, left, bottom, right);
    }

    private void visit(int row, int column, Weight least, Deque<Corner> open) {
        if (!corners.has(row, column, bit(VISITED, least))) {
            corners.add(row, column, bit(VISITED, least));
            open.add(new Corner(row, column));
        }
    }

    /** The lesser of how many lines run along the whole width of an area, and how many along its whole height. */
    int fewestThrough(Area area) {
        long across = IntStream.rangeClosed(area.top(), area.bottom())
                .filter(row -> isWhole(area.rows(row, row + 1), ACROSS))
                .count();
        long down = IntStream.rangeClosed(area.left(), area.right())
                .filter(column -> isWhole(area.columns(column, column + 1), DOWN))
                .count();
        return (int) Math.min(across, down);
    }

    private boolean isWhole(Area line, int direction) {
        int[] drawn = {0};
        corners.forEach(line, (row, column) -> drawn[0] += corners.has(row, column, direction) ? 1 : 0);
        return drawn[0] == line.height() * line.width();
    }
}
