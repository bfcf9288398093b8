package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Strip.Span;

/**
 * Finds the grids that have no borders, by where their values stand. Any other block of values is a note, a table for
 * the text reader, or a grid that could stand in two places, which is refused. For one thread at a time.
 */
final class BareGrids {
    /** How many lines of labels, counts or sums may stand along a grid's side. */
    private static final int LABEL_LINES = 2;

    private final SheetMap map;
    private final Sizes sizes;
    private final Consumer<Finding> found;
    private final boolean besideBordered;
    private boolean leftTable;

    /** @param besideBordered whether the sheet has grids with borders, so that a mere line of numbers is a note */
    BareGrids(SheetMap map, Sizes sizes, Consumer<Finding> found, boolean besideBordered) {
        this.map = map;
        this.sizes = sizes;
        this.found = found;
        this.besideBordered = besideBordered;
    }

    void find() {
        refuseMerged();
        Cluster all = new Cluster(map, Area.SHEET);
        if (all.bounds().height() <= Sizes.DIGITS && all.bounds().width() <= Sizes.DIGITS) {
            read(all); // a nearly empty grid has gaps that would part it
            return;
        }
        all.forEachBand(band -> {
            if (mayBeBoardsInRows(band) && !isMostlyFormulas(band.bounds())) {
                leftTable = true;
            } else {
                band.forEachBlock(this::read);
            }
        });
    }

    /** Whether it has left values that could hold a board. */
    boolean leftTable() {
        return leftTable;
    }

    /** Merged cells spread a grid so thinly that it falls apart into blocks, so they are looked at together. */
    private void refuseMerged() {
        Area area = new Cluster(map, Area.SHEET, content -> content.is(Kind.MERGED)).bounds();
        if (area.shorterSide() >= Sizes.SMALLEST && map.count(area, Kind.MERGED) > 2 && !map.hasTaken(area)) {
            found.accept(new Finding(area, false));
        }
    }

    /** Whether it is about n² columns wide, and these are not grids with gaps between them. */
    private boolean mayBeBoardsInRows(Cluster band) {
        Area area = band.bounds();
        Area body = map.isIndex(area.line(Side.TOP, 0)) ? area.without(Side.TOP) : area;
        int size = sizes.of(new Cluster(map, body.without(Side.LEFT))); // the first column may hold ids
        if (4 * area.width() < 3 * size * size || 5 * band.filledColumns() < 2 * size * size) {
            return false;
        }
        List<Span> columns = band.columns().cut(size);
        return !columns.stream().allMatch(Span::isCertain) || area.width() == columns.size() * size;
    }

    private void read(Cluster block) {
        Area area = block.bounds();
        if (block.isEmpty() || isScatter(block)) {
            return;
        }
        List<Finding> pieces = countsFromZero(area) || isMostlyFormulas(area) ? List.of() : cut(block, sizes.of(block));
        long grids = pieces.stream().filter(Finding::isGrid).count();
        if (grids == 0 || (grids < pieces.size() && isLabelled(area))) {
            readAlone(block);
            return;
        }
        for (Finding piece : pieces) {
            if (piece.isGrid() && !map.hasTaken(piece.area())) {
                found.accept(piece);
            } else {
                readAlone(new Cluster(map, piece.area()));
            }
        }
    }

    /** Numbers among notes: fewer than any puzzle with one solution has givens, which is about a fifth of its cells. */
    private boolean isScatter(Cluster block) {
        int size = sizes.of(block);
        Area area = block.bounds();
        int cells = map.count(area, Content::isCell);
        int texts = map.count(area, Content::isText);
        boolean isCleanSquare = area.isSquare() && area.width() == size && texts == 0;
        return 5 * cells < size * size && (besideBordered ? !isCleanSquare : 2 * texts > cells);
    }

    /** Into columns and then into rows. One grid that fills the columns of a stack places the others in it. */
    private List<Finding> cut(Cluster block, int size) {
        List<Finding> pieces = new ArrayList<>();
        for (Span columns : block.columns().cut(size)) {
            Area stack = block.bounds().columns(columns.from(), columns.to());
            List<Span> rows = new Cluster(map, stack).rows().cut(size);
            map.hold((long) Finding.BYTES * rows.size());
            boolean isPlaced = columns.isCertain()
                    && rows.stream()
                            .anyMatch(span ->
                                    span.isCertain() && valuesIn(stack, span).width() == size);
            for (Span span : rows) {
                Area values = valuesIn(stack, span);
                if (span.isCertain() && (isPlaced || values.width() == size)) {
                    pieces.add(
                            new Finding(Area.square(span.from(), isPlaced ? stack.left() : values.left(), size), true));
                } else {
                    pieces.add(byOutline(values, size));
                }
            }
        }
        return pieces;
    }

    private Area valuesIn(Area stack, Span rows) {
        return new Cluster(map, stack.rows(rows.from(), rows.to())).bounds();
    }

    /** Borders that join a grid to others still place it, if they close only one square around its values. */
    private Finding byOutline(Area values, int size) {
        List<Area> squares = 2 * values.shorterSide() <= size
                ? List.of()
                : values.squaresAround(size).stream()
                        .filter(square -> map.lines.closes(square) && holdsOnly(square, values))
                        .toList();
        return squares.size() == 1 ? new Finding(squares.get(0), true) : new Finding(values, false);
    }

    /** Values that are one grid at most. */
    private void readAlone(Cluster values) {
        Area area = values.bounds();
        int size = sizeOfOne(values);
        if (area.isSquare() && area.width() == size && !countsFromZero(area) && !map.hasTaken(area)) {
            found.accept(new Finding(area, true));
            return;
        }
        if (isNote(area, size)) {
            return;
        }
        if (area.height() <= LABEL_LINES || (isLabelled(area) && !isMostlyFormulas(area))) {
            leftTable = true;
            return;
        }
        Area atA1 = Area.square(0, 0, size);
        found.accept(fitsAt(atA1, area) ? new Finding(atA1, true) : new Finding(area, false));
    }

    /** A few two-digit numbers make no large grid. Nor do values whose own borders made none. */
    private boolean fitsAt(Area square, Area values) {
        return values.bottom() <= square.bottom()
                && values.right() <= square.right()
                && holdsOnly(square, values)
                && (square.width() <= Sizes.DIGITS || 2 * values.shorterSide() > square.width())
                && map.lines.fewestThrough(values) == 0;
    }

    /** A few columns, a list of the symbols, or counts beside grids that have borders. */
    private boolean isNote(Area area, int size) {
        return area.width() < Math.min(size - 1, Sizes.SMALLEST)
                || (area.height() == 1 && map.isIndex(area))
                || (besideBordered && (area.height() <= LABEL_LINES || liesAlongGrids(area)));
    }

    private boolean liesAlongGrids(Area area) {
        boolean[] along = {true};
        map.forEach(
                area,
                (row, column) ->
                        along[0] &= map.hasTaken(Area.square(row, column, 1).grown(LABEL_LINES)));
        return along[0];
    }

    /** The size that its values need, or a larger one that its bounds show. */
    private int sizeOfOne(Cluster values) {
        Area area = values.bounds();
        int byValues = sizes.of(values);
        if (sizes.given().isPresent() || area.width() > Sizes.DIGITS || area.height() > Sizes.DIGITS) {
            return byValues;
        }
        boolean isWhole = area.isSquare()
                && area.width() >= Sizes.SMALLEST
                && values.valuesAbove(area.width()) == 0
                && !(map.isIndex(area.line(Side.TOP, 0)) && map.isIndex(area.line(Side.LEFT, 0)));
        if (isWhole) {
            return area.width();
        }
        return area.shorterSide() >= Sizes.DIGITS - 2 ? Math.max(byValues, Sizes.DIGITS) : byValues;
    }

    /** The text reader would skip them as prose. A narrower block is more likely a table of sums. */
    private boolean isMostlyFormulas(Area area) {
        return area.width() >= Sizes.DIGITS && 2 * map.count(area, Kind.FORMULA) > map.count(area, Content::isCell);
    }

    private boolean holdsOnly(Area square, Area values) {
        return map.count(square, content -> true) == map.count(values, content -> true) && !map.hasTaken(square);
    }

    /** Whether it has a header or an index, as a table has. An empty line of the grid may come between. */
    private boolean isLabelled(Area area) {
        return Stream.of(Side.TOP, Side.LEFT)
                .anyMatch(side -> map.isIndex(area.line(side, 0))
                        || map.isHeader(area.line(side, 1))
                        || map.isHeader(area.line(side, 2)));
    }

    /** A first line of 1, 2, 3 may be a grid's own. One of 0, 1, 2 is what pandas writes. */
    private boolean countsFromZero(Area area) {
        return Stream.of(area.line(Side.TOP, 0), area.line(Side.LEFT, 0))
                .anyMatch(line -> map.isIndex(line) && map.count(line, Content.of(Kind.NUMBER)::equals) > 0);
    }
}
