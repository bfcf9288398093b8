package sudoku.domain;

/** How an attempt at a puzzle turned out. */
public enum Grade {
    /** Any solution of the puzzle. Only this passes. */
    CORRECT,
    /** A board that is neither correct nor unfinished. */
    WRONG,
    /** A board that has a blank, keeps the givens, and can still be completed. */
    UNFINISHED,
    /** The attempt holds no whole board. */
    NO_ANSWER,
    /** The record or its puzzle cannot be read, the puzzle has no solution, or the step limit left the grade open. */
    UNGRADED
}
