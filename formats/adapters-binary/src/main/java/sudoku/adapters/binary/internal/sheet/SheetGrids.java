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
        BareGrids bare = new BareGrids(map, sizes, this::add, !findings.isEmpty());
        bare.find();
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

    /** Each run of grids that have one size. */
    public Iterator<GridBoards> boards() {
        return GridBoards.inRuns(findings, map, sizes);
    }

    /** How many rows of the sheet have a grid in them. */
    public int rows() {
        BitSet rows = new BitSet();
        findings.forEach(
                finding -> rows.set(finding.area().top(), finding.area().bottom()));
        return rows.cardinality();
    }

    /** Whether there are grids, and nothing else that could be a board: in a cell, in a table, or in rows of text. */
    public boolean leavesOnlyNotes() {
        return !findings.isEmpty()
                && !leftTable
                && map.count(Area.SHEET, content -> content.is(Kind.BOARD)) == 0
                && map.count(Area.SHEET, content -> content.is(Kind.ROW)) < Sizes.SMALLEST;
    }
}
