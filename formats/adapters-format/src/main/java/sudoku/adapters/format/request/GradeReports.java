package sudoku.adapters.format.request;

import java.io.OutputStream;
import java.util.List;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.write.GradeCsvWriter;
import sudoku.adapters.format.internal.write.GradeJsonWriter;
import sudoku.adapters.format.internal.write.GradeTextWriter;
import sudoku.adapters.format.internal.write.GradeWriter;
import sudoku.adapters.format.internal.write.JsonOut;
import sudoku.adapters.format.internal.write.Notes;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.application.GroupTotals;
import sudoku.application.RefusedException;
import sudoku.application.Sink;

/**
 * Writes the grades of any number of inputs, flushing after each batch. For one thread at a time. A failure of the
 * stream below is thrown as {@link java.io.UncheckedIOException}.
 */
public final class GradeReports implements Sink<Graded<Origin>> {
    private final Reporting reporting;
    private final GroupTotals<Value> groups =
            new GroupTotals<>(value -> value.text().length());
    private final GradeWriter writer;
    private final Notes notes;

    GradeReports(Reporting reporting, OutputStream out, Audience audience) {
        this.reporting = reporting;
        if (reporting.format() == Reporting.Format.TEXT) {
            GradeTextWriter text = new GradeTextWriter(new TextOut(out), reporting, audience.colour());
            writer = text;
            notes = new Notes(text::line, true);
        } else {
            writer = reporting.format() == Reporting.Format.JSON
                    ? new GradeJsonWriter(new JsonOut(out), reporting)
                    : new GradeCsvWriter(new TextOut(out), reporting);
            notes = new Notes(audience::aside, true);
        }
    }

    /** Writes one report. */
    public void write(Graded<Origin> report) {
        accept(List.of(report));
    }

    @Override
    public void accept(List<Graded<Origin>> reports) {
        if (!reports.isEmpty()) {
            notes.before(reports.get(0).label());
        }
        if (reporting.grouped()) {
            int last = reporting.keep().size();
            reports.forEach(report -> groups.add(Place.of(report.label()).kept(last), report));
        }
        writer.write(reports);
    }

    /**
     * Ends the grades of all inputs, with the totals where the format has them.
     *
     * @throws RefusedException after that, if the groups were too many or too long to hold
     */
    public void finish(GradeSummary summary) {
        finish(summary, reporting.totalsOnly());
    }

    /** Ends them so too, but JSON reports are followed by the summary lines, which show that none is missing. */
    public void finishWithTotals(GradeSummary summary) {
        finish(summary, reporting.totalsOnly() || reporting.format() == Reporting.Format.JSON);
    }

    private void finish(GradeSummary summary, boolean withTotals) {
        writer.finish(groups.totals(), summary, withTotals);
        groups.overflow().ifPresent(reason -> {
            throw new RefusedException("--by: " + reason + "; use --keep for it");
        });
    }
}
