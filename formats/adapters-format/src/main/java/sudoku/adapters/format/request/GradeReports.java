package sudoku.adapters.format.request;

import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.words.Wording;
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

    /** Groups are told apart as text, so that {@code 1} and {@code "1"} are one. Each is shown as it was first typed. */
    private final GroupTotals<String> groups = new GroupTotals<>(String::length);

    private final Map<String, Value> groupsAsTyped = new HashMap<>();
    private final GradeWriter writer;
    private final Consumer<String> remarks;
    private final Notes notes;
    private long judgedByStoredSolution;

    GradeReports(Reporting reporting, OutputStream out, Audience audience) {
        this.reporting = reporting;
        if (reporting.format() == Reporting.Format.TEXT) {
            GradeTextWriter text = new GradeTextWriter(new TextOut(out), reporting, audience.colour());
            writer = text;
            remarks = text::remark;
        } else {
            writer = reporting.format() == Reporting.Format.JSON
                    ? new GradeJsonWriter(new JsonOut(out), reporting)
                    : new GradeCsvWriter(new TextOut(out), reporting);
            remarks = audience::aside;
        }
        notes = new Notes(remarks, true);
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
            reports.forEach(this::addToItsGroup);
        }
        judgedByStoredSolution +=
                reports.stream().filter(Graded::judgedByStoredSolution).count();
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

    private void addToItsGroup(Graded<Origin> report) {
        Value group = Place.of(report.label()).kept(reporting.keep().size());
        groups.add(group.plain(), report);
        if (groups.overflow().isEmpty()) {
            groupsAsTyped.putIfAbsent(group.plain(), group);
        }
    }

    private void finish(GradeSummary summary, boolean withTotals) {
        Map<Value, GradeSummary> byGroup = new LinkedHashMap<>();
        groups.totals().forEach((text, totals) -> byGroup.put(groupsAsTyped.get(text), totals));
        writer.finish(byGroup, summary, withTotals);
        if (judgedByStoredSolution > 0) {
            remarks.accept(Wording.count(judgedByStoredSolution, "answer")
                    + " judged by the stored solution, as the puzzle has"
                    + " rules that cannot be checked; --allow-unchecked goes by the known rules alone");
        }
        groups.overflow().ifPresent(reason -> {
            throw new RefusedException("--by: " + reason + "; use --keep for it");
        });
    }
}
