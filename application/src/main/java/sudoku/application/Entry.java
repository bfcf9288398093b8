package sudoku.application;

/** What a source found where a board was meant: the board, or why there is none. Immutable. */
public sealed interface Entry permits Submission, Unreadable {
    /** Where it starts in its source, from 1. */
    long line();
}
