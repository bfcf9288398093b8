/** Bytes to boards and reports to bytes, for both driving adapters. */
@SuppressWarnings("module") // the two adapters are compiled after this module
module sudoku.adapters.format {
    requires transitive sudoku.application;
    requires com.fasterxml.jackson.databind;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;

    exports sudoku.adapters.format;
    exports sudoku.adapters.format.read;
    exports sudoku.adapters.format.write;
    exports sudoku.adapters.format.run to
            sudoku.adapters.cli,
            sudoku.adapters.http;
}
