package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Strip.Span;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * Finds the grids that have no borders, by where their values stand. Any other block of values is a note, a table for
 * the text reader, or a grid that could stand in two places, which is refused. For one thread at a time.
 */
final class BareGrids {
    /** How many lines of labels, counts or sums may stand along a grid's side. */
    private static final int LABEL_LINES = 2;

    /** The side of a 9×9 grid without two empty edges. */
    private static final int NEARLY_NINE = Sizes.DIGITS - 2;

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
        Cluster sheet = new Cluster(map, Area.SHEET);
        if (sheet.isPencilMarks()) {
            found.accept(new Finding(sheet.bounds(), "are pencil marks, which are not read; give each value one cell"));
            return;
        }
        refuseMerged(sheet);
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
    private void refuseMerged(Cluster sheet) {
        Area area =
                sheet.only((row, column) -> map.at(row, column).is(Kind.MERGED)).bounds();
        if (area.shorterSide() >= Sizes.SMALLEST && map.count(area, Kind.MERGED) > 2 && !map.hasTaken(area)) {
            found.accept(Finding.unplaced(area));
        }
    }

    /** Whether it is about n² columns wide, and these are not grids with gaps between them. */
    private boolean mayBeBoardsInRows(Cluster band) {
        Area area = band.bounds();
        Area body = map.isIndex(area.line(Side.TOP, 0)) ? area.without(Side.TOP) : area;
        int size = sizes.of(new Cluster(map, body.without(Side.LEFT))); // the first column may hold ids
        boolean areCounts = size < Sizes.DIGITS && map.hasTaken(area); // small numbers around a grid
        if (areCounts
                || body.height() == 0 // a header by itself
                || 4 * area.width() < 3 * size * size
                || 5 * band.columns().filled().cardinality() < 2 * size * size) {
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
        if (Stream.of(Side.values()).anyMatch(side -> mayBeLabel(area, side))) {
            found.accept(Finding.unplaced(area));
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

    /**
     * Whether the edge of a square may be an index or a stray number, beside a grid whose opposite edge is empty. The
     * sign is that the square breaks the rules and that grid keeps them. At A1 a grid is read as it stands.
     */
    private boolean mayBeLabel(Area square, Side side) {
        int size = square.width();
        boolean isClassic = sizes.given().isEmpty() && sizes.allows(size) && size <= Sizes.DIGITS;
        boolean isAtA1 = square.top() == 0 && square.left() == 0;
        if (!square.isSquare() || !isClassic || isAtA1) {
            return false;
        }
        Area edge = square.line(side, 0);
        Area moved = square.movedAwayFrom(side);
        return (map.isIndex(edge) || map.count(edge, Content::isCell) == 1)
                && moved.top() >= 0
                && moved.left() >= 0
                && holdsOnly(moved, square.without(side))
                && map.count(square, content -> !content.fits(size)) == 0
                && !keepsRules(square)
                && keepsRules(moved);
    }

    private boolean keepsRules(Area square) {
        return Method.BITMASK
                .judge(map.board(square), Rules.classic(square.width()))
                .valid();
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
                    pieces.add(Finding.grid(Area.square(span.from(), isPlaced ? stack.left() : values.left(), size)));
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
        return squares.size() == 1 ? Finding.grid(squares.get(0)) : Finding.unplaced(values);
    }

    /** Values that are one grid at most. */
    private void readAlone(Cluster values) {
        Area area = values.bounds();
        Cluster body = withoutSums(values);
        Area square = body.bounds();
        if (square.isSquare()
                && square.width() == sizeOfOne(body)
                && !countsFromZero(square)
                && !map.hasTaken(square)) {
            found.accept(Finding.grid(square));
            return;
        }
        int size = sizeOfOne(values);
        if (isNote(values, size)) {
            return;
        }
        if (area.height() <= LABEL_LINES || (isLabelled(area) && !isMostlyFormulas(area))) {
            leftTable = true;
            return;
        }
        Area atA1 = Area.square(0, 0, size);
        found.accept(fitsAt(atA1, area) ? Finding.grid(atA1) : Finding.unplaced(area));
    }

    /** Without the formulas that have no values, if they make at most a row and a column beside the rest. */
    private Cluster withoutSums(Cluster values) {
        Area area = values.bounds();
        Cluster rest = values.only((row, column) -> !map.at(row, column).is(Kind.FORMULA));
        Area inner = rest.bounds();
        boolean areSums = map.count(inner, Kind.FORMULA) == 0
                && inner.height() >= area.height() - 1
                && inner.width() >= area.width() - 1;
        return areSums ? rest : values;
    }

    /** A few two-digit numbers make no large grid. Nor do values whose own borders made none. */
    private boolean fitsAt(Area square, Area values) {
        return values.bottom() <= square.bottom()
                && values.right() <= square.right()
                && holdsOnly(square, values)
                && (square.width() <= Sizes.DIGITS || 2 * values.shorterSide() > square.width())
                && map.lines.fewestThrough(values) == 0;
    }

    /** A few columns, or a list of the symbols. */
    private boolean isNote(Cluster values, int size) {
        Area area = besideBordered ? withoutCounts(values) : values.bounds();
        return area.width() < Math.min(size - 1, Sizes.SMALLEST)
                || (area.height() == 1 && map.isIndex(area))
                || (besideBordered && isHelperTable(area));
    }

    /** A line or two, a total for each box, or a narrow table with borders and a header. */
    private boolean isHelperTable(Area area) {
        return area.height() <= LABEL_LINES
                || (area.isSquare()
                        && area.width() < Sizes.SMALLEST
                        && map.count(area, Content::isCell) == area.cells())
                || (area.width() < NEARLY_NINE
                        && map.lines.fewestThrough(area) > 0
                        && map.isHeader(area.line(Side.TOP, 1)));
    }

    /** Without the cells that lie along a grid. A block that could be the smallest grid keeps them. */
    private Area withoutCounts(Cluster values) {
        Area area = values.bounds();
        Cluster apart = values.only(
                (row, column) -> !map.hasTaken(Area.square(row, column, 1).grown(LABEL_LINES)));
        return Math.max(area.height(), area.width()) <= Sizes.SMALLEST ? area : apart.bounds();
    }

    /** The size that its values need, or a larger one that its bounds show. Few values show no unusual size. */
    private int sizeOfOne(Cluster values) {
        Area area = values.bounds();
        int byValues = sizes.of(values);
        if (sizes.given().isPresent() || area.width() > Sizes.DIGITS || area.height() > Sizes.DIGITS) {
            return byValues;
        }
        boolean isWhole = area.isSquare()
                && area.width() >= Sizes.SMALLEST
                && values.valuesAbove(area.width()) == 0
                && (sizes.knows(area.width()) || 3 * map.count(area, Content::isCell) >= area.cells())
                && !(map.isIndex(area.line(Side.TOP, 0)) && map.isIndex(area.line(Side.LEFT, 0)));
        if (isWhole) {
            return area.width();
        }
        return area.shorterSide() >= NEARLY_NINE ? Math.max(byValues, Sizes.DIGITS) : byValues;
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
