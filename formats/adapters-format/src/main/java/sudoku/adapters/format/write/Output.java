package sudoku.adapters.format.write;

import java.io.OutputStream;
import java.util.function.Consumer;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.write.CheckWriters;
import sudoku.adapters.format.internal.write.TotalsWriter;

/** The formats of reports. All are UTF-8, and end their lines with a line feed. Thread-safe, unlike its writers. */
public enum Output {
    /** For people: a picture of a single board, or a line for each of several that fails and then the totals. */
    TEXT,
    /** JSON Lines: a report for each board. */
    JSON,
    /** A header and a row for each board. */
    CSV,
    /** The three lists of the classic NumPy exercise. */
    ARRAYS;

    /**
     * A writer of every report.
     *
     * @param colour whether text may use a terminal's colours
     * @param errors takes the unreadable boards that a format has no place for; the text is not yet escaped
     */
    public ReportWriter reports(OutputStream out, boolean colour, Consumer<String> errors) {
        return new SourceWriter(CheckWriters.of(Reporting.plain(format()), out, colour, errors), true);
    }

    /** A writer of the totals alone. */
    public ReportWriter totals(OutputStream out) {
        return new SourceWriter(new TotalsWriter(format(), out), false);
    }

    private Reporting.Format format() {
        return Reporting.Format.valueOf(name());
    }
}
