package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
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
            found.accept(Finding.unplaced(figure));
            return;
        }
        if (isEmptyGrid(figure)) {
            found.accept(Finding.grid(figure));
            return;
        }
        Area area = figure;
        for (int cut = 0; cut < MOST_LABELS && area.shorterSide() > 0; cut++) {
            List<Area> grids = gridsIn(area);
            grids.forEach(grid -> found.accept(Finding.grid(grid)));
            List<Side> labels = grids.isEmpty() ? sidesWithLabels(area) : List.of();
            if (labels.isEmpty()) {
                return;
            }
            for (Side side : labels) {
                area = area.without(side);
            }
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
        boolean isTiled = !values.isPencilMarks()
                && area.height() == size * values.rows().fewestGrids(size)
                && area.width() == size * values.columns().fewestGrids(size)
                && area.width() != size * size;
        List<Area> tiles = isTiled ? area.squares(size, size) : List.of();
        return tiles.stream().allMatch(this::isGrid) ? tiles : List.of();
    }

    private boolean isGrid(Area square) {
        long lines = map.lines.fewestThrough(square);
        // A mere outline may be a box for notes, so its values must outnumber its words.
        int words = lines > LINES_OF_AN_OUTLINE ? 0 : map.count(square, Content::isText);
        return lines >= LINES_OF_AN_OUTLINE
                && map.count(square, Content::isCell) > words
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
     * The sides to cut off next, the longer way: one with text, or else those that only stick out in part. A grid's own
     * first line may count up too, so that is the last sign to go by.
     */
    private List<Side> sidesWithLabels(Area area) {
        List<Side> sides = area.isSquare()
                ? List.of(Side.values())
                : area.height() > area.width() ? List.of(Side.TOP, Side.BOTTOM) : List.of(Side.LEFT, Side.RIGHT);
        List<Side> open =
                sides.stream().filter(side -> !map.lines.closes(area, side)).toList();
        if (area.isSquare() && open.size() == 2) {
            return open; // a row and a column of labels, with no cell where they meet
        }
        return sides.stream()
                .filter(side -> labelsOverValues(area, side) > 0)
                .max(Comparator.comparingInt(side -> labelsOverValues(area, side)))
                .or(() -> area.isSquare() ? Optional.empty() : open.stream().findFirst())
                .or(() -> sides.stream()
                        .filter(side -> map.isIndex(area.line(side, 0)))
                        .findFirst())
                .stream()
                .toList();
    }

    /** Large numbers and formulas with no values count as labels, since beside a grid they are its sums. */
    private int labelsOverValues(Area area, Side side) {
        Predicate<Content> isValue = content -> content.fits(area.shorterSide()) && !content.is(Kind.FORMULA);
        return map.count(area.line(side, 0), isValue.negate()) - map.count(area.line(side, 0), isValue);
    }
}
