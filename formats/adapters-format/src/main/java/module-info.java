/** Inputs as sources and reports as sinks, for every driving adapter. */
module sudoku.adapters.format {
    requires transitive sudoku.application;
    requires com.fasterxml.jackson.databind;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;
    requires sudoku.boardtext;

    exports sudoku.adapters.format;
    exports sudoku.adapters.format.read;
    exports sudoku.adapters.format.request;

    opens sudoku.adapters.format.internal.documents to
            com.fasterxml.jackson.databind;
    opens sudoku.adapters.format.internal.documents.fpuzzles to
            com.fasterxml.jackson.databind;
    opens sudoku.adapters.format.internal.documents.sudokumaker to
            com.fasterxml.jackson.databind;
}
