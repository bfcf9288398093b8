package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import sudoku.adapters.binary.internal.sheet.Content.Kind;

/** The grids on one sheet in reading order, with the places that are meant as grids and cannot be read. */
public final class SheetGrids {
    private static final Comparator<Area> READING_ORDER =
            Comparator.comparingInt(Area::top).thenComparingInt(Area::left);

    private final SheetMap map;
    private final Sizes sizes;
    private final List<Finding> findings = new ArrayList<>();
    private final boolean leftTable;

    /**
     * Finds them, and marks their cells as taken.
     *
     * @param size the n that an option has set
     */
    public SheetGrids(SheetMap map, OptionalInt size) {
        this.map = map;
        this.sizes = new Sizes(size);
        new BorderedGrids(map, sizes, this::add).find();
        boolean hasBordered = !findings.isEmpty();
        Labels labels = new Labels(map, sizes);
        labels.findGrids(this::add);
        findings.forEach(labels::takeBeside);
        BareGrids bare = new BareGrids(map, sizes, this::add, hasBordered);
        bare.find();
        findings.forEach(labels::takeBeside);
        leftTable = bare.leftTable();
        findings.sort(Comparator.comparing(Finding::area, READING_ORDER));
    }

    private void add(Finding finding) {
        map.take(finding);
        findings.add(finding);
    }

    /** Forgets those that reach past so many rows, for a sheet that broke off there. */
    public void endAt(int rows) {
        findings.removeIf(finding -> finding.area().bottom() > rows);
    }

    /**
     * Each run of grids that have one size.
     *
     * @param paired whether they are puzzles or answers to puzzles, whose zeros are always blanks
     */
    public Iterator<GridBoards> boards(boolean paired) {
        return GridBoards.inRuns(findings, map, sizes, paired);
    }

    /** How many rows of the sheet have a grid in them. */
    public int rows() {
        BitSet rows = new BitSet();
        findings.forEach(
                finding -> rows.set(finding.area().top(), finding.area().bottom()));
        return rows.cardinality();
    }

    /** Whether what is left of the sheet may have a board in one cell, or in the cells of a table. */
    public boolean leavesTable() {
        return leftTable || map.count(Area.SHEET, content -> content.is(Kind.BOARD)) > 0;
    }

    /** Whether there are grids, and nothing else that could be a board: in a cell, in a table, or in rows of text. */
    public boolean leavesOnlyNotes() {
        return !findings.isEmpty()
                && !leavesTable()
                && map.count(Area.SHEET, content -> content.is(Kind.ROW)) < Sizes.SMALLEST;
    }
}
