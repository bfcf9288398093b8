/** NumPy arrays and Excel workbooks, as input formats. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module sudoku.adapters.binary {
    requires transitive sudoku.adapters.format;
    requires transitive com.google.guice;
    requires com.fasterxml.aalto;
    requires java.xml;
    requires org.apache.commons.compress;
    requires org.apache.commons.io;

    // Guice is an automatic module, so it cannot ask for the modules that it needs.
    requires com.google.common;
    requires jakarta.inject;

    exports sudoku.adapters.binary;
}
