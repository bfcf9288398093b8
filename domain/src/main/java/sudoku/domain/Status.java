package sudoku.domain;

/** Where a board stands under its rules. */
public enum Status {
    /** No conflict and no blank. */
    SOLVED,
    /** No conflict, but a blank. It may still have no solution. */
    INCOMPLETE,
    /** At least one conflict. */
    INVALID
}
