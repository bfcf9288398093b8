/** The HTTP endpoint and its page, on the JDK's server. */
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module sudoku.adapters.http {
    requires transitive sudoku.adapters.format;
    requires transitive com.google.guice;
    requires transitive jdk.httpserver;
    requires com.fasterxml.jackson.databind;

    // Guice is an automatic module, so it cannot ask for the modules that it needs.
    requires com.google.common;
    requires jakarta.inject;

    exports sudoku.adapters.http;

    opens sudoku.adapters.http to
            com.google.guice;
}
