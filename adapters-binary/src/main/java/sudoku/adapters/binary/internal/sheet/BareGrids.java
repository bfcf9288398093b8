package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Finding.Cause;
import sudoku.adapters.binary.internal.sheet.Finding.Grid;
import sudoku.adapters.binary.internal.sheet.Finding.Refused;
import sudoku.adapters.binary.internal.sheet.Strip.Span;
import sudoku.domain.Board;

/**
 * Finds the grids that have no borders, by where the values stand. Values that look like a grid and could stand in two
 * places are refused. Tables and notes are left on the map.
 */
final class BareGrids {
    private final SheetMap map;
    private final Sizes sizes;
    private final Labels labels;
    private final Consumer<Finding> found;

    BareGrids(SheetMap map, Sizes sizes, Consumer<Finding> found) {
        this.map = map;
        this.sizes = sizes;
        this.labels = new Labels(map);
        this.found = found;
    }

    /** Takes their cells from the map. */
    void find() {
        new Cluster(map, SheetMap.WHOLE, this::isValue).forEachBand(band -> {
            if (mayBeBoardsInRows(band)) {
                readIfExact(band);
            } else {
                band.forEachBlock(this::read);
            }
        });
    }

    /** Not a field of a record, nor a number by itself after a word, as in "Week 12". */
    private boolean isValue(int row, int column) {
        return map.at(row, column).isCell()
                && !map.isRecord(row)
                && (!map.at(row, column - 1).isText()
                        || map.at(row, column + 1).isCell()
                        || map.at(row - 1, column).isCell()
                        || map.at(row + 1, column).isCell());
    }

    /** Whether it is wide enough for a table with n² cells in each row, which may come after a column of ids. */
    private boolean mayBeBoardsInRows(Cluster band) {
        int size = sizes.given().orElseGet(band.in(band.area().without(Side.LEFT))::sizeByValues);
        return 4 * band.area().width() >= 3 * size * size && 5 * band.filledColumns() >= 2 * size * size;
    }

    private void read(Cluster block) {
        if (readIfIndexed(block.area())) {
            return;
        }
        Cluster values = withoutColumnNumbers(block);
        if (readIfExact(values)) {
            return;
        }
        Area area = values.area();
        int size = sizeOf(values);
        boolean isGridLike =
                area.height() >= 3 && area.width() > size / 2 && Math.max(area.height(), area.width()) >= size - 2;
        boolean isTable = labels.isHeader(area.line(Side.TOP, 1)) && labels.isHeader(area.line(Side.LEFT, 1));
        if (map.hasMergedCells(area) && area.height() >= 3 && area.width() >= 3) {
            refuse(area, Cause.MERGED);
        } else if (isGridLike && !isTable && !isFramedInText(area)) {
            place(values, size);
        }
    }

    /** A first row that counts up is a header if it alone has a 0, or it alone has borders. */
    private Cluster withoutColumnNumbers(Cluster block) {
        Area first = block.area().line(Side.TOP, 0);
        Area rest = block.area().without(Side.TOP);
        Content zero = Content.of(Kind.NUMBER);
        boolean isHeader = labels.isIndex(first)
                && ((map.has(first, zero::equals) && !map.has(rest, zero::equals))
                        || (map.lines.fewestThrough(first) > 0 && map.lines.fewestThrough(rest) == 0));
        if (!isHeader
                || rest.height() < Sizes.USUAL.get(0) - 1
                || !map.at(first.top(), first.left()).isCell()) {
            return block;
        }
        map.take(first, Content::isCell);
        return block.in(rest);
    }

    private boolean isFramedInText(Area area) {
        return map.count(area, content -> content.kind() == Kind.FRAME) > 1;
    }

    /** The size that its values need, or that of its bounds if they are those of one grid. */
    private int sizeOf(Cluster values) {
        if (sizes.given().isPresent()) {
            return sizes.given().getAsInt();
        }
        int byValues = values.sizeByValues();
        int height = values.area().height();
        int width = values.area().width();
        // Digits alone never make a large grid: that is how smaller ones look with gaps or labels.
        int largest = values.valuesAbove(Sizes.DIGITS) > 0 ? Board.MAX_SIZE : Sizes.DIGITS;
        if (height == width && width >= Sizes.USUAL.get(0) && width <= largest && values.valuesAbove(width) == 0) {
            return width;
        }
        boolean isNearlyNine = Math.min(height, width) > Sizes.below(Sizes.DIGITS) && width <= Sizes.DIGITS;
        return isNearlyNine ? Math.max(byValues, Sizes.DIGITS) : byValues;
    }

    /** An index above a grid and one beside it show where it stands, as borders do. */
    private boolean readIfIndexed(Area area) {
        Area body = area.without(Side.TOP).without(Side.LEFT);
        boolean isIndexed = body.height() == body.width()
                && sizes.knows(body.width())
                && !map.at(area.top(), area.left()).isCell()
                && labels.isIndex(body.line(Side.TOP, 1))
                && labels.isIndex(body.line(Side.LEFT, 1))
                && !map.hasTaken(body);
        if (isIndexed) {
            accept(new Grid(body, body.width()));
            map.take(area, Content::isCell);
        }
        return isIndexed;
    }

    /** Reads grids that all have values on every edge: as they stand, or else without an index or stray numbers. */
    private boolean readIfExact(Cluster values) {
        Area area = values.area();
        Area below = labels.isIndex(area.line(Side.TOP, 0)) ? area.without(Side.TOP) : area;
        Area body = labels.isIndex(area.line(Side.LEFT, 0)) ? below.without(Side.LEFT) : below;
        // One of the two may be a grid's own first line, if they share its first cell.
        boolean shareTheCorner = map.at(area.top(), area.left()).isCell();
        Stream<Area> halfIndexed =
                shareTheCorner ? Stream.of(below, body.rows(area.top(), area.bottom())) : Stream.of();
        List<Area> readings = Stream.concat(Stream.of(area, body, withoutStrays(values)), halfIndexed)
                .distinct()
                .toList();
        for (Area reading : readings) {
            List<Grid> grids = exactGrids(reading.equals(area) ? values : values.in(reading));
            if (!grids.isEmpty()) {
                grids.forEach(this::accept);
                map.take(area, Content::isCell);
                return true;
            }
        }
        return false;
    }

    /** Without the edges that have one value and stand apart, such as the number of a puzzle. */
    private static Area withoutStrays(Cluster values) {
        Area area = values.area();
        for (Side side : Side.values()) {
            if (values.in(area.line(side, 0)).count() == 1
                    && values.in(area.line(side, -1)).count() == 0
                    && Math.max(area.height(), area.width()) > values.sizeByValues() + 1) {
                area = values.in(area.without(side)).area();
            }
        }
        return area;
    }

    private List<Grid> exactGrids(Cluster values) {
        if (values.count() == 0 || map.hasMergedCells(values.area()) || isFramedInText(values.area())) {
            return List.of();
        }
        List<Grid> grids = exactGrids(values, sizes.given().orElseGet(values::sizeByValues));
        return grids.isEmpty() ? exactGrids(values, sizeOf(values)) : grids;
    }

    private List<Grid> exactGrids(Cluster values, int size) {
        List<Span> columns = columnsOf(values, size);
        List<Span> rows = Strip.areCertain(columns) ? rowsOf(values).byEdges(size, true) : List.of();
        List<Grid> grids = new ArrayList<>();
        for (Span row : rows) {
            for (Span column : columns) {
                Area tile = Area.square(row.from(), column.from(), size);
                Cluster inTile = values.in(tile);
                if (!row.isCertain() || (inTile.count() > 0 && !inTile.area().equals(tile))) {
                    return List.of();
                }
                if (inTile.count() > 0) {
                    grids.add(new Grid(tile, size));
                }
            }
        }
        return grids;
    }

    /** Reads the grids whose place is certain though some edge is empty, and refuses the others. */
    private void place(Cluster values, int size) {
        Area area = values.area();
        Area atA1 = Area.square(0, 0, size);
        boolean fitsAtA1 = area.bottom() <= size && area.right() <= size;
        if (fitsAtA1 && isClear(atA1, area) && map.lines.fewestThrough(area) == 0) {
            accept(new Grid(atA1, size));
            return;
        }
        List<Span> columns = columnsOf(values, size);
        if (columns.stream().noneMatch(Span::isCertain)) {
            // A tall table of another width is no grid, and its CSV cannot be mistaken for one.
            if (area.height() <= Board.MAX_SIZE + 2 || area.width() < size) {
                refuse(area, Cause.UNPLACED);
            }
        } else if (columns.size() == 1) {
            placeInStack(values, size);
        } else {
            for (Span column : columns) {
                Cluster strip = values.in(area.columns(column.from(), column.to()));
                if (column.isCertain() || strip.area().width() < size) {
                    strip.forEachBand(this::read);
                } else {
                    refuse(strip.area(), Cause.UNPLACED);
                }
            }
        }
    }

    /** The values fill the n columns, which the grids of a stack share. */
    private void placeInStack(Cluster values, int size) {
        Area area = values.area();
        List<Span> rows = rowsOf(values).evenly(size, area.left() == 0, map.usedRows());
        // Borders that made no grid of one block of values speak against any place for it.
        boolean isRuled = rows.size() == 1 && map.lines.fewestThrough(area) > 0;
        for (Span row : rows.isEmpty() ? rowsOf(values).byEdges(size, true) : rows) {
            Cluster inRows = values.in(area.rows(row.from(), row.to()));
            if (inRows.count() > 0 && row.isCertain() && !isRuled) {
                accept(new Grid(area.rows(row.from(), row.to()), size));
            } else if (inRows.count() > 0) {
                refuse(inRows.area(), Cause.UNPLACED);
            }
        }
    }

    /** Whether nothing is written in a square beyond the bounds of its values. */
    private boolean isClear(Area square, Area bounds) {
        return !map.hasTaken(square) && map.count(square, Content::isText) == map.count(bounds, Content::isText);
    }

    private Strip rowsOf(Cluster values) {
        Area area = values.area();
        return new Strip(area.top(), area.bottom(), values::hasRow, row -> {
            Area line = area.rows(row, row + 1);
            return !values.hasRow(row) && (map.hasTaken(line) || map.has(line, Content::isText));
        });
    }

    /** Small grids that touch look too much like a table. */
    private static List<Span> columnsOf(Cluster values, int size) {
        Area area = values.area();
        boolean mayTouch = size >= Sizes.DIGITS && 2 * area.width() < size * size;
        return new Strip(area.left(), area.right(), values::hasColumn, column -> false).byEdges(size, mayTouch);
    }

    private void accept(Grid grid) {
        map.takeAll(grid.area());
        found.accept(grid);
    }

    private void refuse(Area area, Cause cause) {
        map.take(area, content -> !content.isText());
        found.accept(new Refused(area, cause));
    }
}
