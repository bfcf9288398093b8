/** A library that finds Sudoku boards in text. It knows the domain, and nothing of the use cases. */
module sudoku.boardtext {
    requires transitive sudoku.domain;
    requires com.fasterxml.jackson.core;

    exports sudoku.boardtext;
}
