package sudoku.domain;

/** Where a board stands under its rules. */
public enum Status {
    /** No conflict, no broken clue and no blank. */
    SOLVED,
    /** No conflict and no broken clue, but a blank. It may still have no solution. */
    INCOMPLETE,
    /** At least one conflict or broken clue. */
    INVALID
}
