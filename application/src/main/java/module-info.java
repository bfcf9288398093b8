/** The use cases and their ports. */
module sudoku.application {
    requires transitive sudoku.domain;

    exports sudoku.application;
    exports sudoku.application.pairing;
    exports sudoku.application.signs;
}
