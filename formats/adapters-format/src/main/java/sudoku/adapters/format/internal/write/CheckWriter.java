package sudoku.adapters.format.internal.write;

import java.util.List;
import sudoku.adapters.format.Origin;
import sudoku.application.LabelledReport;
import sudoku.application.Summary;

/** Writes the reports on any number of inputs in one format, flushing after each batch. For one thread at a time. */
public interface CheckWriter {
    void write(List<LabelledReport<Origin>> reports);

    /** Tells people how the next input is read. Formats for programs leave it out. */
    default void note(String note) {}

    /** Ends the reports, with the totals where the format has them. */
    default void finish(Summary summary, long skippedLines) {}
}
