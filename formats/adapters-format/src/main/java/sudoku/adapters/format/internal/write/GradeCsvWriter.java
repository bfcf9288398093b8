package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** A row for each attempt, or else one for each group and a last one for all. */
public final class GradeCsvWriter implements GradeWriter {
    private final TextOut out;
    private final Reporting reporting;

    public GradeCsvWriter(TextOut out, Reporting reporting) {
        this.out = out;
        this.reporting = reporting;
        if (!reporting.totalsOnly()) {
            row(Stream.concat(
                    Stream.of("source,line,grade,passed,open_cells,right_cells,wrong_cells,error".split(",", -1)),
                    reporting.keep().stream()));
        }
    }

    @Override
    public void write(List<Graded<Origin>> reports) {
        for (Graded<Origin> report : reports) {
            if (reporting.shows(report.passed())) {
                writeRow(Place.of(report.label()), report);
            }
        }
        out.flush();
    }

    private void writeRow(Place place, Graded<Origin> report) {
        Marking marking = report.marking();
        Stream<Object> own = Stream.of(
                place.source(),
                place.line(),
                Faults.of(marking.grade()),
                report.passed(),
                marking.grade() == Grade.UNGRADED ? "" : marking.openCells(),
                marking.rightCells().isPresent() ? marking.rightCells().getAsInt() : "",
                marking.wrongCells().isPresent() ? marking.wrongCells().get().size() : "",
                errorOf(report));
        row(Stream.concat(
                own,
                IntStream.range(0, reporting.keep().size())
                        .mapToObj(i -> place.kept(i).plain())));
    }

    /** Broken clues and unchecked rules have no column of their own. */
    private static String errorOf(Graded<Origin> report) {
        List<String> words = new ArrayList<>();
        Faults.errorOf(report.marking()).ifPresent(words::add);
        report.checked().map(Faults::violations).ifPresent(words::addAll);
        if (report.judgedByStoredSolution()) {
            words.add("judged by the stored solution");
        }
        words.addAll(VariantWords.unchecked(report.unchecked()));
        return String.join("; ", words);
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all, boolean withTotals) {
        if (withTotals) {
            totals(groups.isEmpty() ? null : "group", GradeWriter.named(all).keySet());
            groups.forEach((value, summary) ->
                    totals(value.plain(), GradeWriter.named(summary).values()));
            totals(groups.isEmpty() ? null : "(all)", GradeWriter.named(all).values());
        }
        out.flush();
    }

    private void totals(@Nullable String group, Collection<?> fields) {
        row(Stream.concat(Stream.ofNullable(group), fields.stream()));
    }

    private void row(Stream<?> fields) {
        out.line(fields.map(field -> TextOut.csvField(field.toString())).collect(Collectors.joining(",")));
    }
}
