package sudoku.adapters.binary.internal.sheet;

import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.domain.Board;

/**
 * The contents and lines of one sheet, in a byte or so for each cell. It is filled and searched by one thread, and after
 * that any may read it.
 */
public final class SheetMap {
    /** Beside the code of a cell's content. */
    private static final int TAKEN = 0x80;

    final Lines lines;
    final Lines heavyLines;
    private final List<String> symbols;
    private final LongConsumer hold;
    private final Plane contents;
    private final BitSet recordRows = new BitSet();
    private final BitSet gridRows = new BitSet();

    /**
     * An empty sheet.
     *
     * @param symbols how the values from 1 to n are written; empty if the sheet decides
     * @param hold is told of so many more bytes of heap before they are taken
     */
    public SheetMap(List<String> symbols, LongConsumer hold) {
        this.symbols = symbols;
        this.hold = hold;
        this.lines = new Lines(new Plane(hold));
        this.heavyLines = new Lines(new Plane(hold));
        this.contents = new Plane(hold);
    }

    /** Enters a cell's text, or its formula if that lacks a value, and its border. */
    public void put(int row, int column, String text, boolean lacksValue, Border border) {
        Content content = lacksValue ? Content.of(Kind.FORMULA) : Content.of(text, symbols);
        contents.set(row, column, content.code());
        if (content.is(Kind.BOARD)) {
            recordRows.set(row);
        }
        lines.draw(row, column, border.sides());
        heavyLines.draw(row, column, border.heavy());
    }

    /** Notes that a cell which has been entered is the first of some merged ones. */
    public void merge(int row, int column) {
        if (at(row, column).isCell()) {
            contents.set(row, column, Content.of(Kind.MERGED).code());
        }
    }

    /** Whether a cell belongs to a grid, read or refused, and so is no part of the rest of the sheet. */
    public boolean isTaken(int row, int column) {
        return contents.has(row, column, TAKEN);
    }

    /** Whether a row has cells of a grid, read or refused. */
    public boolean hasGridIn(int row) {
        return gridRows.get(row);
    }

    Content at(int row, int column) {
        return Content.ofCode(contents.get(row, column) & ~TAKEN);
    }

    /** The numbers of a square, each of which must fit its size. */
    Board board(Area square) {
        byte[] values = new byte[square.cells()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) at(square.rowOf(i), square.columnOf(i)).number();
        }
        return Board.of(square.width(), values, 0);
    }

    /** Whether a row has a whole board in one cell. Its small numbers are then fields of that record. */
    boolean isRecord(int row) {
        return recordRows.get(row);
    }

    /** Visits the written cells of an area that are not taken, in no stated order. */
    void forEach(Area area, Plane.Visitor visitor) {
        contents.forEach(area, (row, column) -> {
            if (!isTaken(row, column)) {
                visitor.visit(row, column);
            }
        });
    }

    /** How many written cells of an area are such, and not taken. */
    int count(Area area, Predicate<Content> such) {
        return contents.count(area, code -> code < TAKEN && such.test(Content.ofCode(code)));
    }

    /** How many cells of an area are of a kind, taken or not. */
    int count(Area area, Kind kind) {
        return contents.count(area, code -> Content.ofCode(code & ~TAKEN).is(kind));
    }

    boolean hasTaken(Area area) {
        return contents.count(area, code -> code >= TAKEN) > 0;
    }

    /** Takes every cell of a grid, so that no other can overlap it. Of a refused place, the written ones are enough. */
    void take(Finding finding) {
        hold(Finding.BYTES);
        Area area = finding.area();
        gridRows.set(area.top(), area.bottom());
        if (finding.isGrid()) {
            for (int i = 0; i < area.cells(); i++) {
                contents.add(area.rowOf(i), area.columnOf(i), TAKEN);
            }
        } else {
            takeWritten(area);
        }
    }

    /** Takes the written cells of an area, but for one-line boards. */
    void takeWritten(Area area) {
        forEach(area, (row, column) -> contents.add(row, column, at(row, column).is(Kind.BOARD) ? 0 : TAKEN));
    }

    /** Whether most of a row or column is text, as in a table's header or its column of names. */
    boolean isHeader(Area line) {
        return 2 * count(line, Content::isText) > line.cells();
    }

    /** Whether a row or column counts up, as 0, 1, 2 or A, B, C do. It may start with the corner between two such. */
    boolean isIndex(Area line) {
        if (line.shorterSide() < 1) {
            return false;
        }
        int first = at(line.top(), line.left()).isCell() ? 0 : 1;
        Content start = at(line.rowOf(first), line.columnOf(first));
        // The map knows no number above the largest size.
        int length = Math.min(line.cells() - first, Board.MAX_SIZE);
        for (int i = 1; i < length; i++) {
            if (!at(line.rowOf(first + i), line.columnOf(first + i))
                    .equals(new Content(start.kind(), start.number() + i))) {
                return false;
            }
        }
        return length >= Sizes.SMALLEST && start.number() <= 1;
    }

    void hold(long bytes) {
        hold.accept(bytes);
    }
}
