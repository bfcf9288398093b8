/** Bytes to boards and reports to bytes, for both driving adapters. */
module sudoku.adapters.format {
    requires transitive sudoku.application;
    requires com.fasterxml.jackson.databind;

    exports sudoku.adapters.format;
    exports sudoku.adapters.format.read;
    exports sudoku.adapters.format.write;
}
