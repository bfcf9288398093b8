package sudoku.boardtext.internal.dialect;

import sudoku.boardtext.internal.cells.Notation;

/**
 * How one input is written. The sniffer decides it once, and it holds for every record. Immutable.
 *
 * @param table how records are cut into fields; {@link Table#NONE} for the other layouts
 * @param bandRows the rows of a box, after which an empty line may part a grid
 */
public record Dialect(Layout layout, Notation notation, Table table, Roles roles, int bandRows) {
    /** Where one board ends and the next begins. Each has a framer. */
    public enum Layout {
        RECORDS,
        GRIDS,
        JSON_LINES,
        JSON,
        REPLIES
    }

    public Dialect with(Layout other) {
        return new Dialect(other, notation, table, roles, bandRows);
    }

    public Dialect with(Notation other) {
        return new Dialect(layout, other, table, roles, bandRows);
    }

    public Dialect with(Table other) {
        return new Dialect(layout, notation, other, roles, bandRows);
    }

    public Dialect with(Roles other) {
        return new Dialect(layout, notation, table, other, bandRows);
    }

    /** Which fields were taken, in words; "" if there was nothing to choose from. */
    public String describe() {
        Roles.Field puzzle = roles.puzzle();
        if (puzzle == null && (roles.among() < 2 || roles.board().name().isEmpty())) {
            return "";
        }
        return "the " + (notation.freeText() ? "attempt" : "board") + " is "
                + roles.board().describe() + (puzzle == null ? "" : ", and its puzzle is " + puzzle.describe());
    }
}
