package sudoku.adapters.binary.internal.sheet;

import java.util.Comparator;

/** A place on a sheet that is meant as a board. */
sealed interface Finding {
    Comparator<Finding> READING_ORDER = Comparator.<Finding>comparingInt(
                    finding -> finding.area().top())
            .thenComparingInt(finding -> finding.area().left());

    /** The heap that one takes in a list. */
    int BYTES = 64;

    Area area();

    /** A grid whose place is certain. An area larger than its size has merged cells. */
    record Grid(Area area, int size) implements Finding {}

    /** Cells that cannot be read as a grid, and why. */
    record Refused(Area area, Cause cause) implements Finding {}

    enum Cause {
        UNPLACED("make no whole grid whose place is certain; give each grid borders, and nothing else inside them"),
        MERGED("are merged; give the grid borders and merge all its cells alike, or unmerge them"),
        FORMULAS("have formulas with no stored values; open the workbook in a spreadsheet and save it");

        final String words;

        Cause(String words) {
            this.words = words;
        }
    }
}
