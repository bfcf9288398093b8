package sudoku.adapters.format.internal.write;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.dialect.Fields.Value;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** A row for each attempt, or else one for each group and a last one for all. */
public final class GradeCsvWriter implements GradeWriter {
    private final TextOut out;
    private final List<String> keep;
    private final boolean totals;

    public GradeCsvWriter(TextOut out, List<String> keep, boolean totals) {
        this.out = out;
        this.keep = keep;
        this.totals = totals;
        if (!totals) {
            row(Stream.concat(
                    Stream.of("source,line,grade,passed,open_cells,right_cells,wrong_cells,error".split(",", -1)),
                    keep.stream()));
        }
    }

    @Override
    public GradeAnswers.Sink<Finding> sinkFor(String source, List<String> symbols, String note) {
        return reports -> {
            for (Graded<Finding> report : totals ? List.<Graded<Finding>>of() : reports) {
                Marking marking = report.marking();
                Stream<Object> own = Stream.of(
                        source,
                        report.label().line(),
                        Faults.of(marking.grade()),
                        report.passed(),
                        marking.grade() == Grade.UNGRADED ? "" : marking.openCells(),
                        marking.rightCells().isPresent() ? marking.rightCells().getAsInt() : "",
                        marking.wrongCells().isPresent()
                                ? marking.wrongCells().get().size()
                                : "",
                        marking.error().orElse(""));
                row(Stream.concat(
                        own,
                        IntStream.range(0, keep.size())
                                .mapToObj(i -> report.label().kept(i).plain())));
            }
            out.flush();
        };
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all) {
        if (totals) {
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
