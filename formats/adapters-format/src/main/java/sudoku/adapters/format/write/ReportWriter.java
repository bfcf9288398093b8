package sudoku.adapters.format.write;

import java.util.List;
import sudoku.application.ReportSink;
import sudoku.application.Summary;

/**
 * Writes the reports of any number of inputs in one format, flushing after each batch. For one thread at a time.
 *
 * <p>A failure of the stream below is thrown as {@link java.io.UncheckedIOException}.
 */
public interface ReportWriter {
    /**
     * The sink for the next input.
     *
     * @param source the input's name
     * @param symbols how it writes the values from 1 to n
     */
    ReportSink sinkFor(String source, List<String> symbols);

    /** Tells people how the next input is read, such as which field is the board. Formats for programs leave it out. */
    default void note(String source, String note) {}

    /** Ends the reports of all inputs, with the totals where the format has them. */
    void finish(Summary summary, long skippedLines);
}
