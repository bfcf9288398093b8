package sudoku.adapters.format.request;

import java.io.OutputStream;
import java.util.List;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.write.CheckWriter;
import sudoku.adapters.format.internal.write.CheckWriters;
import sudoku.adapters.format.internal.write.Notes;
import sudoku.adapters.format.internal.write.TotalsWriter;
import sudoku.application.LabelledReport;
import sudoku.application.Report;
import sudoku.application.Sink;
import sudoku.application.Summary;

/**
 * Writes the reports on any number of inputs, flushing after each batch. For one thread at a time. A failure of the
 * stream below is thrown as {@link java.io.UncheckedIOException}.
 */
public final class CheckReports implements Sink<LabelledReport<Origin>> {
    private final Reporting reporting;
    private final CheckWriter totals;
    private final CheckWriter writer;
    private final Notes notes;

    CheckReports(Reporting reporting, OutputStream out, Audience audience) {
        this.reporting = reporting;
        this.totals = new TotalsWriter(reporting.format(), out);
        this.writer =
                reporting.totalsOnly() ? totals : CheckWriters.of(reporting, out, audience.colour(), audience::error);
        boolean forPeople = reporting.format() == Reporting.Format.TEXT;
        this.notes = new Notes(forPeople ? writer::note : audience::aside, !reporting.totalsOnly());
    }

    /** Writes one report. */
    public void write(Origin origin, Report report) {
        accept(List.of(new LabelledReport<>(origin, report)));
    }

    @Override
    public void accept(List<LabelledReport<Origin>> reports) {
        if (!reports.isEmpty()) {
            notes.before(reports.get(0).label());
        }
        writer.write(
                reporting.only() == null
                        ? reports
                        : reports.stream()
                                .filter(each -> reporting.shows(each.report().passed()))
                                .toList());
    }

    /** Ends the reports of all inputs, with the totals where the format has them. */
    public void finish(Summary summary, long skippedLines) {
        writer.finish(summary, skippedLines);
    }

    /** Ends them so too, but JSON reports are followed by the summary line, which shows that none is missing. */
    public void finishWithTotals(Summary summary, long skippedLines) {
        finish(summary, skippedLines);
        if (reporting.format() == Reporting.Format.JSON && !reporting.totalsOnly()) {
            totals.finish(summary, skippedLines);
        }
    }
}
