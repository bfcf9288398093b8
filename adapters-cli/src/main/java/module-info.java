/** The command line. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module sudoku.adapters.cli {
    requires transitive sudoku.adapters.format;
    requires transitive com.google.guice;
    requires transitive info.picocli;

    // Guice is an automatic module, so it cannot ask for the modules that it needs.
    requires com.google.common;
    requires jakarta.inject;

    exports sudoku.adapters.cli;

    opens sudoku.adapters.cli to
            com.google.guice;
}
