package sudoku.application;

/** What a board must be to pass. */
public enum Requirement {
    /** No conflict. */
    VALID,

    /** No conflict and no blank. */
    SOLVED,

    /** One completion or more. An undecided search fails. */
    SOLVABLE,

    /** Exactly one completion. An undecided search fails. */
    UNIQUE;

    /** Whether it takes a search for solutions, which can cost a million times a check for conflicts. */
    public boolean searches() {
        return this == SOLVABLE || this == UNIQUE;
    }
}
