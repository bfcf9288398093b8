package sudoku.boardtext.internal.cells;

/** What a line, or the text between two brackets, is meant as. */
public enum LineKind {
    EMPTY,
    /** Strokes and corners. */
    FRAME,
    /** A title, a header or prose. */
    WORDS,
    /** A row or a board, whole or damaged. */
    CELLS,
    /** Exactly a row of dashes: blanks beside rows that have dashes for blanks, and otherwise a frame. */
    DASHES
}
