package sudoku.domain;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/**
 * Cells among which no value may repeat. Immutable.
 *
 * @param kind what reports call it: one of the constants here, or any other word for a rule of your own
 * @param index its number among the units of its kind, from 1
 * @param cells its cells, kept once each and in reading order
 */
public record Unit(String kind, int index, List<Cell> cells) {
    /** Rows count from the top. */
    public static final String ROW = "row";

    /** Columns count from the left. */
    public static final String COLUMN = "column";

    /** Boxes, and a jigsaw's regions, count left to right and then top to bottom. */
    public static final String BOX = "box";

    /** The diagonal from the top left is the first. */
    public static final String DIAGONAL = "diagonal";

    /** Puts the cells in reading order. */
    public Unit {
        Objects.requireNonNull(kind, "kind");
        Set<Cell> sorted = new TreeSet<>((a, b) ->
                a.row() != b.row() ? Integer.compare(a.row(), b.row()) : Integer.compare(a.column(), b.column()));
        sorted.addAll(cells);
        cells = List.copyOf(sorted);
    }

    @Override
    public String toString() {
        return kind + " " + index;
    }
}
