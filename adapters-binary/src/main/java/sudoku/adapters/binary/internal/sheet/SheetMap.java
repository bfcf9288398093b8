package sudoku.adapters.binary.internal.sheet;

import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import sudoku.adapters.binary.internal.sheet.Content.Kind;

/**
 * The contents, lines and merges of one sheet, in a byte or two for each cell. It is filled and searched by one thread,
 * and after that any may read it.
 */
public final class SheetMap {
    /** Every cell of any sheet, and the lines after the last. */
    static final Area WHOLE = new Area(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    private static final int TAKEN = 0x80;
    private static final int JOINS_LEFT = 1;
    private static final int JOINS_ABOVE = 2;

    /** Of a merge only so many rows and columns are marked, so that a vast one costs little. */
    private static final int WIDEST_MERGE = 32;

    final Lines lines;
    private final List<String> symbols;
    private final LongConsumer hold;
    private final Plane contents;
    private final Plane merges;
    private final BitSet recordRows = new BitSet();
    private int usedRows;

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
        this.contents = new Plane(hold);
        this.merges = new Plane(hold);
    }

    /** Takes a cell's text, or its formula if that lacks a value. */
    public void put(int row, int column, String text, boolean lacksValue) {
        if (!text.isEmpty()) {
            Content content = lacksValue ? Content.of(Kind.FORMULA) : Content.of(text, symbols);
            contents.set(row, column, content.code());
            usedRows = row + 1;
            if (content.kind() == Kind.BOARD) {
                recordRows.set(row);
            }
        }
    }

    /** Takes a cell's border. */
    public void draw(int row, int column, Border border) {
        if (!border.equals(Border.NONE)) {
            lines.draw(row, column, border);
            usedRows = row + 1;
        }
    }

    /** Takes merged cells, after their contents. Text fills them all, and a value stands in the first alone. */
    public void merge(Area area) {
        if (merges.get(area.top(), area.left()) != 0 || isMergedFrom(area.top(), area.left())) {
            return;
        }
        int covered = Content.of(at(area.top(), area.left()).isText() ? Kind.WORD : Kind.EMPTY)
                .code();
        for (int down = 0; down < Math.min(area.height(), WIDEST_MERGE); down++) {
            for (int across = down == 0 ? 1 : 0; across < Math.min(area.width(), WIDEST_MERGE); across++) {
                int joins = (down > 0 ? JOINS_ABOVE : 0) | (across > 0 ? JOINS_LEFT : 0);
                merges.set(area.top() + down, area.left() + across, joins);
                contents.set(area.top() + down, area.left() + across, covered);
            }
        }
    }

    private boolean isMergedFrom(int row, int column) {
        return merges.has(row, column + 1, JOINS_LEFT) || merges.has(row + 1, column, JOINS_ABOVE);
    }

    /** Whether a cell has been read with a grid, or with its labels, and so is no part of the rest of the sheet. */
    public boolean isTaken(int row, int column) {
        return contents.has(row, column, TAKEN);
    }

    Content at(int row, int column) {
        return Content.ofCode(contents.get(row, column) & ~TAKEN);
    }

    /** The cell itself, or all that it is merged with. */
    Area mergeAt(int row, int column) {
        int top = row;
        int left = column;
        int bottom = row + 1;
        int right = column + 1;
        while (merges.has(top, column, JOINS_ABOVE)) {
            top--;
        }
        while (merges.has(row, left, JOINS_LEFT)) {
            left--;
        }
        while (merges.has(bottom, column, JOINS_ABOVE)) {
            bottom++;
        }
        while (merges.has(row, right, JOINS_LEFT)) {
            right++;
        }
        return new Area(top, left, bottom, right);
    }

    /** Whether a value or a blank in the area is merged with another cell. */
    boolean hasMergedCells(Area area) {
        boolean[] found = {false};
        merges.forEach(area, (row, column) -> found[0] |= !at(row, column).isText());
        return found[0];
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
        int[] count = {0};
        forEach(area, (row, column) -> count[0] += such.test(at(row, column)) ? 1 : 0);
        return count[0];
    }

    boolean has(Area area, Predicate<Content> such) {
        return count(area, such) > 0;
    }

    boolean hasTaken(Area area) {
        boolean[] found = {false};
        contents.forEach(area, (row, column) -> found[0] |= isTaken(row, column));
        return found[0];
    }

    /** Takes every cell of an area, written or not. */
    void takeAll(Area area) {
        for (int column = area.left(); column < area.right(); column++) {
            for (int row = area.top(); row < area.bottom(); row++) {
                contents.add(row, column, TAKEN);
            }
        }
    }

    void take(Area area, Predicate<Content> such) {
        forEach(area, (row, column) -> contents.add(row, column, such.test(at(row, column)) ? TAKEN : 0));
    }

    /** Whether a row has a whole board in one cell. Its small numbers are then fields of that record. */
    boolean isRecord(int row) {
        return recordRows.get(row);
    }

    /** The rows from the first of the sheet to the last that has a written cell or a border. */
    int usedRows() {
        return usedRows;
    }

    void hold(long bytes) {
        hold.accept(bytes);
    }
}
