package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Border.Weight;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Finding.Grid;
import sudoku.domain.Board;

/**
 * Finds the grids that borders mark out: figures of joined lines that are square once titles and labels are cut off,
 * and hold mostly values or blanks. Heavy lines are traced by themselves too, for a grid on ruled ground.
 */
final class BorderedGrids {
    /** An outline with nothing in it is a box for notes. An empty grid has a line through it too. */
    private static final int LINES_OF_AN_EMPTY_GRID = 3;

    /** How many rows or columns of titles and labels may be cut off one figure. */
    private static final int MOST_LABELS = 2 * Board.MAX_SIZE;

    /** With more, the ruled gaps between grids could add up to the length of one. */
    private static final int MOST_TOUCHING = 3;

    private final SheetMap map;
    private final Sizes sizes;
    private final Labels labels;

    /** @param isProven whether its values need its size. If not, it may be only a frame around a smaller grid */
    private record Square(Grid grid, boolean isProven) {
        static final Comparator<Square> LIKELIEST_FIRST = Comparator.comparing((Square square) -> !square.isProven)
                .thenComparingInt(square -> square.isProven ? -square.grid.size() : square.grid.size());
    }

    BorderedGrids(SheetMap map, Sizes sizes) {
        this.map = map;
        this.sizes = sizes;
        this.labels = new Labels(map);
    }

    /** Takes their cells and their labels from the map. */
    void find(Consumer<Finding> found) {
        List<Square> squares = new ArrayList<>();
        for (Weight least : List.of(Weight.HEAVY, Weight.LIGHT)) {
            map.lines.forEachFigure(least, figure -> {
                Square square = squareIn(figure);
                List<Square> inFigure = square != null ? List.of(square) : touchingSquaresIn(figure);
                map.hold((long) Finding.BYTES * inFigure.size());
                squares.addAll(inFigure);
            });
        }
        squares.sort(Square.LIKELIEST_FIRST);
        List<Grid> grids = new ArrayList<>();
        for (Square square : squares) {
            if (!map.hasTaken(square.grid.area())) {
                map.takeAll(square.grid.area());
                grids.add(square.grid);
            }
        }
        grids.forEach(grid -> labels.takeAround(grid.area()));
        grids.forEach(found);
    }

    /** A figure that is a few grids long, each with values over most of it. */
    private List<Square> touchingSquaresIn(Area figure) {
        int side = Math.min(figure.height(), figure.width());
        int length = Math.max(figure.height(), figure.width());
        if (!sizes.knows(side) || length % side != 0 || length > MOST_TOUCHING * side) {
            return List.of();
        }
        List<Square> squares = new ArrayList<>();
        for (int top = figure.top(); top < figure.bottom(); top += side) {
            for (int left = figure.left(); left < figure.right(); left += side) {
                Area tile = Area.square(top, left, side);
                Area values = new Cluster(
                                map, tile, (row, column) -> map.at(row, column).isCell())
                        .area();
                Square square = squareIn(tile);
                if (square == null || 2 * Math.min(values.height(), values.width()) <= side) {
                    return List.of();
                }
                squares.add(square);
            }
        }
        return squares;
    }

    private @Nullable Square squareIn(Area figure) {
        Area cell = map.mergeAt(figure.top() + figure.height() / 2, figure.left() + figure.width() / 2);
        int longestSide = Math.max(figure.height() / cell.height(), figure.width() / cell.width());
        if (figure.isEmpty() || longestSide > Board.MAX_SIZE + MOST_LABELS) {
            return null;
        }
        Area area = withoutLabels(figure, cell);
        if (area == null || map.has(figure, content -> content.kind() == Kind.BOARD)) {
            return null;
        }
        int size = area.height() / cell.height();
        int misfits = map.count(area, content -> !content.fits(size) && content.kind() != Kind.FORMULA);
        int lines = map.lines.fewestThrough(area);
        if (lines == 0 || 2 * misfits >= size * size) {
            return null;
        }
        if (!map.has(area, content -> !content.isText())) {
            boolean isEmptyGrid = misfits == 0 && area.equals(figure) && lines >= LINES_OF_AN_EMPTY_GRID;
            return isEmptyGrid ? new Square(new Grid(area, size), true) : null;
        }
        int below = Sizes.below(size);
        boolean isProven = map.has(area, content -> !content.isText() && !content.fits(below));
        // A large ruled square with only digits in it is ground on which a smaller grid stands.
        boolean isGround = size > Sizes.DIGITS
                && !sizes.isGiven(size)
                && !map.has(area, content -> !content.isText() && !content.fits(Sizes.DIGITS));
        return isGround ? null : new Square(new Grid(area, size), isProven);
    }

    /** Cuts labels off the longer way until a square of a known size is left, measured in such cells; or null. */
    private @Nullable Area withoutLabels(Area figure, Area cell) {
        Area area = figure;
        while (!area.isEmpty()) {
            int excessHeight = area.height() * cell.width() - area.width() * cell.height();
            if (excessHeight == 0
                    && area.height() % cell.height() == 0
                    && sizes.knows(area.height() / cell.height())
                    && !labels.isHeader(area.line(Side.TOP, 0))
                    && !labels.isHeader(area.line(Side.LEFT, 0))) {
                return area;
            }
            Side side = excessHeight >= 0 ? labelled(area, Side.TOP, Side.BOTTOM) : null;
            side = side == null && excessHeight <= 0 ? labelled(area, Side.LEFT, Side.RIGHT) : side;
            if (side == null) {
                return null;
            }
            area = area.without(side);
        }
        return null;
    }

    /** A grid's own first line may count up too, so that is the last sign to go by. */
    private @Nullable Side labelled(Area area, Side first, Side last) {
        if (labels.isNote(area.line(first, 0))) {
            return first;
        }
        if (labels.isNote(area.line(last, 0))) {
            return last;
        }
        return labels.isIndex(area.line(first, 0)) ? first : null;
    }
}
