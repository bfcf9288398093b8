package sudoku.adapters.binary.internal.sheet;

/** The lines on the four sides of a cell. */
public record Border(Weight top, Weight left, Weight bottom, Weight right) {
    /** No line on any side. */
    public static final Border NONE = new Border(Weight.NONE, Weight.NONE, Weight.NONE, Weight.NONE);

    /** How strongly a line is drawn. */
    public enum Weight {
        NONE,
        LIGHT,
        HEAVY
    }
}
