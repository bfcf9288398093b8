package sudoku.application;

/** The result for one {@link Entry}. Immutable. */
public sealed interface Report permits Checked, Unreadable {
    /** Where the entry starts in its source, from 1. */
    long line();

    /** Whether the board meets its requirement and keeps its puzzle's givens. */
    boolean passed();
}
