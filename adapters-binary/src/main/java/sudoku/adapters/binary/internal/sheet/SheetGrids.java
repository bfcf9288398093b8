package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import sudoku.adapters.binary.internal.sheet.Area.Side;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Finding.Cause;
import sudoku.adapters.binary.internal.sheet.Finding.Refused;

/** The grids on one sheet in reading order, with the places that are meant as grids and cannot be read. */
public final class SheetGrids {
    private static final int SMALLEST = Sizes.USUAL.get(0);

    private final SheetMap map;
    private final Sizes sizes;
    private final List<Finding> findings = new ArrayList<>();

    private SheetGrids(SheetMap map, Sizes sizes) {
        this.map = map;
        this.sizes = sizes;
    }

    /**
     * Finds them, and marks their cells as taken.
     *
     * @param size the n that an option has set
     * @param isWhole false if the sheet broke off, so that no grid may reach past its last row
     */
    public static SheetGrids on(SheetMap map, OptionalInt size, boolean isWhole) {
        SheetGrids grids = new SheetGrids(map, new Sizes(size));
        new BorderedGrids(map, grids.sizes).find(grids::add);
        new BareGrids(map, grids.sizes, grids::add).find();
        grids.refuseFormulas();
        grids.findings.removeIf(finding -> !isWhole && finding.area().bottom() > map.usedRows());
        grids.findings.sort(Finding.READING_ORDER);
        return grids;
    }

    private void add(Finding finding) {
        map.hold(Finding.BYTES);
        findings.add(finding);
    }

    /** Formulas without values may be a grid if they fill much of a square. A small table of them has a header. */
    private void refuseFormulas() {
        Cluster.Member isFormula = (row, column) -> map.at(row, column).kind() == Kind.FORMULA && !map.isRecord(row);
        new Cluster(map, SheetMap.WHOLE, isFormula)
                .forEachBand(band -> band.forEachBlock(formulas -> {
                    Area area = formulas.area();
                    int side = Math.min(area.height(), area.width());
                    int least = new Labels(map).isHeader(area.line(Side.TOP, 1)) ? Sizes.DIGITS : SMALLEST;
                    // Sums beside and below a grid have large bounds too, but nothing inside them.
                    if (side >= least && formulas.in(area.grown(-1)).count() > 0 && !map.hasTaken(area)) {
                        map.take(area, content -> !content.isText());
                        add(new Refused(area, Cause.FORMULAS));
                    }
                }));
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

    /** Whether there are grids, and nothing else that could be a board: in a cell, in a row, or over several rows. */
    public boolean leavesOnlyNotes() {
        if (findings.isEmpty()
                || map.has(SheetMap.WHOLE, content -> content.kind() == Kind.BOARD)
                || map.count(SheetMap.WHOLE, content -> content.kind() == Kind.RUN) >= SMALLEST) {
            return false;
        }
        boolean[] mayBeBoard = {false};
        new Cluster(map, SheetMap.WHOLE, (row, column) -> map.at(row, column).isCell()).forEachBand(band -> {
            mayBeBoard[0] |= band.filledColumns() >= SMALLEST * SMALLEST;
            band.forEachBlock(block -> mayBeBoard[0] |= mayBeGrid(block));
        });
        return !mayBeBoard[0];
    }

    private boolean mayBeGrid(Cluster block) {
        Area area = block.area();
        return Math.min(area.height(), area.width()) >= SMALLEST - 1
                && Math.max(area.height(), area.width()) >= SMALLEST
                && block.count() >= SMALLEST
                && !map.hasTaken(area);
    }
}
