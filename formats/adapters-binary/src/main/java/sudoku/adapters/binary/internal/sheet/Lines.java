package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.adapters.binary.internal.sheet.Area.Side;

/**
 * The lines that a sheet's borders draw. Either of two neighbours may store the line between them, so each line is kept
 * once: at the corner where it starts, going right or down. A cell's corner is its top left one.
 */
final class Lines {
    private static final int ACROSS = 1;
    private static final int DOWN = 2;
    private static final int TRACED = 4;

    private final Plane corners;

    private record Corner(int row, int column) {}

    Lines(Plane corners) {
        this.corners = corners;
    }

    void draw(int row, int column, Set<Side> sides) {
        for (Side side : sides) {
            switch (side) {
                case TOP -> corners.add(row, column, ACROSS);
                case LEFT -> corners.add(row, column, DOWN);
                case BOTTOM -> corners.add(row + 1, column, ACROSS);
                case RIGHT -> corners.add(row, column + 1, DOWN);
            }
        }
    }

    /** Gives the bounds of each figure that joined lines make. It can be called once. */
    void forEachFigure(Consumer<Area> bounds) {
        corners.forEach(Area.SHEET, (row, column) -> {
            if (!corners.has(row, column, TRACED)) {
                bounds.accept(trace(row, column));
            }
        });
    }

    private Area trace(int firstRow, int firstColumn) {
        Area bounds = Area.square(firstRow, firstColumn, 0);
        Deque<Corner> open = new ArrayDeque<>();
        reach(firstRow, firstColumn, open);
        while (!open.isEmpty()) {
            Corner corner = open.remove();
            int row = corner.row;
            int column = corner.column;
            bounds = bounds.reaching(row, column);
            if (corners.has(row, column, ACROSS)) {
                reach(row, column + 1, open);
            }
            if (corners.has(row, column - 1, ACROSS)) {
                reach(row, column - 1, open);
            }
            if (corners.has(row, column, DOWN)) {
                reach(row + 1, column, open);
            }
            if (corners.has(row - 1, column, DOWN)) {
                reach(row - 1, column, open);
            }
        }
        return bounds;
    }

    private void reach(int row, int column, Deque<Corner> open) {
        if (!corners.has(row, column, TRACED)) {
            corners.add(row, column, TRACED);
            open.add(new Corner(row, column));
        }
    }

    /** The lesser of how many lines run along the whole width of an area, and how many along its whole height. */
    long fewestThrough(Area area) {
        return Math.min(
                IntStream.rangeClosed(area.top(), area.bottom())
                        .filter(row -> runsAcross(area, row))
                        .count(),
                IntStream.rangeClosed(area.left(), area.right())
                        .filter(column -> runsDown(area, column))
                        .count());
    }

    boolean closes(Area area) {
        return Stream.of(Side.values()).allMatch(side -> closes(area, side));
    }

    boolean closes(Area area, Side side) {
        return switch (side) {
            case TOP -> runsAcross(area, area.top());
            case LEFT -> runsDown(area, area.left());
            case BOTTOM -> runsAcross(area, area.bottom());
            case RIGHT -> runsDown(area, area.right());
        };
    }

    private boolean runsAcross(Area area, int row) {
        return IntStream.range(area.left(), area.right()).allMatch(column -> corners.has(row, column, ACROSS));
    }

    private boolean runsDown(Area area, int column) {
        return IntStream.range(area.top(), area.bottom()).allMatch(row -> corners.has(row, column, DOWN));
    }
}
