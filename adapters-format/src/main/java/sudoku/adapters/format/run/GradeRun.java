package sudoku.adapters.format.run;

import java.io.OutputStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.dialect.Fields.Value;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.write.GradeCsvWriter;
import sudoku.adapters.format.internal.write.GradeJsonWriter;
import sudoku.adapters.format.internal.write.GradeTextWriter;
import sudoku.adapters.format.internal.write.GradeWriter;
import sudoku.adapters.format.internal.write.JsonOut;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.adapters.format.read.InputException;
import sudoku.application.Attempt;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Grade;

/** A run of {@link GradeAnswers}. */
final class GradeRun extends Run {
    private static final int MOST_GROUPS = 1000;

    private final GradeAnswers port;
    private final Map<Value, GradeSummary> groups = new LinkedHashMap<>();
    private GradeWriter writer = new GradeTextWriter(new TextOut(OutputStream.nullOutputStream()), false, true);
    private IntConsumer progress = count -> {};
    private BooleanSupplier tooLateToRefuse = () -> false;
    private GradeSummary summary = GradeSummary.EMPTY;

    GradeRun(GradeAnswers port, Collection<InputFormat> formats, Map<String, String> options) {
        super(formats, options, true);
        this.port = port;
    }

    @Override
    public void writeTo(Destination to) {
        writer = switch (output) {
            case JSON ->
                new GradeJsonWriter(new JsonOut(to.out()), options.keep(), !totalsOnly, totalsOnly || to.withTotals());
            case CSV -> new GradeCsvWriter(new TextOut(to.out()), options.keep(), totalsOnly);
            case TEXT, ARRAYS -> new GradeTextWriter(new TextOut(to.out()), to.colour(), totalsOnly);
        };
        progress = to.progress();
        tooLateToRefuse = to.tooLateToRefuse();
    }

    @Override
    long report(String source, Section section) {
        GradeAnswers.Sink<Finding> sink = writer.sinkFor(source, section.symbols(), section.note());
        GradeSummary more = port.grade(section.attempts(), section.criteria(), reports -> {
            if (options.by().isPresent() && groups.size() <= MOST_GROUPS) {
                reports.forEach(this::addToGroup);
            }
            sink.accept(reports);
            progress.accept(reports.size());
        });
        summary = summary.plus(more);
        return more.answers();
    }

    private void addToGroup(Graded<Finding> report) {
        List<Value> kept = report.label().kept();
        Value group = kept.isEmpty() ? Value.NULL : kept.get(kept.size() - 1);
        groups.merge(group, GradeSummary.EMPTY.plus(report), GradeSummary::plus);
    }

    @Override
    Runnable prepare(String source, Section section, Finding finding) {
        Attempt<Finding> attempt = finding.toAttempt(section.place());
        if (attempt instanceof Attempt.Unread<Finding> unread) {
            throw refusal(finding.line(), unread.reason());
        }
        return () -> {
            Graded<Finding> report = port.grade(attempt, section.criteria());
            if (report.marking().grade() == Grade.UNGRADED && !tooLateToRefuse.getAsBoolean()) {
                throw refusal(finding.line(), report.marking().error().orElse(""));
            }
            writer.sinkFor(source, section.symbols(), "").accept(List.of(report));
        };
    }

    @Override
    Outcome finish(long skipped) {
        writer.finish(groups.size() > MOST_GROUPS ? Map.of() : groups, summary);
        if (groups.size() > MOST_GROUPS) {
            throw new InputException("--by: the field has more than " + MOST_GROUPS + " values; use --keep for it");
        }
        return summary.ungraded() > 0
                ? Outcome.TROUBLED
                : summary.correct() < summary.answers() ? Outcome.FAILED : Outcome.PASSED;
    }
}
