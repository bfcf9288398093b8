package sudoku.adapters.format.internal.write;

import java.io.OutputStream;
import java.util.function.Consumer;
import sudoku.adapters.format.internal.options.Reporting;

/** The writer that goes with each format. */
public final class CheckWriters {
    private CheckWriters() {}

    /** The unreadable boards that a format has no place for go to {@code errors}. */
    public static CheckWriter of(Reporting reporting, OutputStream out, boolean colour, Consumer<String> errors) {
        return switch (reporting.format()) {
            case TEXT -> new TextWriter(new TextOut(out), colour, reporting.only() != null);
            case JSON -> new JsonWriter(new JsonOut(out), reporting.keep());
            case CSV -> new CsvWriter(new TextOut(out), reporting.keep());
            case ARRAYS -> new ArraysWriter(new TextOut(out), errors);
        };
    }
}
