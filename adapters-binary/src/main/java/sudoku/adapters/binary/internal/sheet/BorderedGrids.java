package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;

/**
 * Finds the grids that borders mark out: figures of joined lines that are one square, or several that touch, once their
 * titles and labels are cut off. A figure that is no grid leaves its cells on the map.
 */
record BorderedGrids(SheetMap map, Sizes sizes, Consumer<Finding> found) {
    /** How many rows and columns of titles and labels may be cut off one figure. */
    private static final int MOST_LABELS = 12;

    /** Wider ones are ruled ground. Leaving them out keeps the time in step with the sheet, however they nest. */
    private static final int WIDEST_FIGURE = 100;

    private static final int LINES_OF_AN_OUTLINE = 2;

    /** Heavy lines are traced by themselves too, for a grid on ruled ground. */
    void find() {
        figures(map.lines).forEach(this::read);
        figures(map.heavyLines).forEach(this::read);
    }

    /** Small ones come first, so that a frame around a grid is not taken for a larger grid. */
    private List<Area> figures(Lines lines) {
        List<Area> figures = new ArrayList<>();
        lines.forEachFigure(figure -> {
            int side = figure.shorterSide();
            if (side <= WIDEST_FIGURE && (side >= Sizes.SMALLEST || sizes.allows(side))) {
                map.hold(Finding.BYTES);
                figures.add(figure);
            }
        });
        figures.sort(Comparator.comparingInt(Area::shorterSide));
        return figures;
    }

    private void read(Area figure) {
        if (map.hasTaken(figure)) {
            return;
        }
        if (map.count(figure, Kind.MERGED) > 1 && !holdsRecords(figure)) {
            found.accept(new Finding(figure, false));
            return;
        }
        if (isEmptyGrid(figure)) {
            found.accept(new Finding(figure, true));
            return;
        }
        Area area = figure;
        for (int cut = 0; cut < MOST_LABELS && area.shorterSide() > 0; cut++) {
            List<Area> grids = gridsIn(area);
            grids.forEach(grid -> found.accept(new Finding(grid, true)));
            Optional<Side> labels = grids.isEmpty() ? sideWithLabels(area) : Optional.empty();
            if (labels.isEmpty()) {
                return;
            }
            area = area.without(labels.get());
        }
    }

    /** An outline with nothing in it is a box for notes. An empty grid has lines through it too. */
    private boolean isEmptyGrid(Area figure) {
        return figure.isSquare()
                && sizes.knows(figure.width())
                && map.count(figure, content -> true) == 0
                && map.lines.fewestThrough(figure) > LINES_OF_AN_OUTLINE;
    }

    /** The grids that fill an area exactly, or none. */
    private List<Area> gridsIn(Area area) {
        Cluster values = new Cluster(map, area);
        // A large ruled square with only digits in it is ground on which smaller grids stand.
        boolean isGround = area.width() > Sizes.DIGITS && sizes.of(values) <= Sizes.DIGITS;
        if (area.isSquare() && sizes.knows(area.width()) && !isGround) {
            return isGrid(area) ? List.of(area) : List.of();
        }
        int size = sizes.of(values);
        // With room to spare, the grids may have ruled gaps. With n² columns, each row may be a board.
        boolean isTiled = area.height() == size * values.rows().fewestGrids(size)
                && area.width() == size * values.columns().fewestGrids(size)
                && area.width() != size * size;
        List<Area> tiles = isTiled ? area.tiles(size) : List.of();
        return tiles.stream().allMatch(this::isGrid) ? tiles : List.of();
    }

    private boolean isGrid(Area square) {
        return map.lines.fewestThrough(square) >= LINES_OF_AN_OUTLINE
                && map.count(square, Content::isCell) > 0
                && 2 * map.count(square, content -> !content.fits(square.width())) < square.cells()
                && !map.isHeader(square.line(Side.TOP, 0))
                && !map.isHeader(square.line(Side.LEFT, 0))
                && !holdsRecords(square);
    }

    private boolean holdsRecords(Area area) {
        return IntStream.range(area.top(), area.bottom()).filter(map::isRecord).count() > 1
                || map.count(area, Kind.BOARD) > 0;
    }

    /**
     * A side to cut off, the longer way: one with text, or else one that only sticks out in part. A grid's own first
     * line may count up too, so that is the last sign to go by.
     */
    private Optional<Side> sideWithLabels(Area area) {
        List<Side> sides = area.isSquare()
                ? List.of(Side.values())
                : area.height() > area.width() ? List.of(Side.TOP, Side.BOTTOM) : List.of(Side.LEFT, Side.RIGHT);
        return sides.stream()
                .filter(side -> textOverValues(area.line(side, 0)) > 0)
                .max(Comparator.comparingInt(side -> textOverValues(area.line(side, 0))))
                .or(() -> sides.stream().filter(side -> sticksOut(area, side)).findFirst())
                .or(() -> sides.stream()
                        .filter(side -> map.isIndex(area.line(side, 0)))
                        .findFirst());
    }

    /** Formulas with no values count as text here, since beside a grid they are its sums. */
    private int textOverValues(Area line) {
        return map.count(line, content -> content.isText() || content.is(Kind.FORMULA))
                - map.count(line, content -> content.isCell() && !content.is(Kind.FORMULA));
    }

    private boolean sticksOut(Area area, Side side) {
        return !area.isSquare() && !map.lines.closes(area, side);
    }
}
