package sudoku.application;

/** What a board must be to pass. */
public enum Requirement {
    /** No conflict. */
    VALID,
    /** No conflict and no blank. */
    SOLVED,
    /** One completion or more. An undecided search fails. */
    SOLVABLE,
    /**
     * Exactly one completion. For a board that keeps the givens of its puzzle and can be completed, the puzzle's
     * solutions are counted instead. An undecided search fails.
     */
    UNIQUE,
    /** As {@link #UNIQUE}, and no given or clue can be left out without another solution appearing. */
    MINIMAL;

    /** Whether it takes a search for solutions, which can cost a million times a check for conflicts. */
    public boolean searches() {
        return this != VALID && this != SOLVED;
    }
}
