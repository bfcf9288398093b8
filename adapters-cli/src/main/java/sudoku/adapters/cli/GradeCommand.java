package sudoku.adapters.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.GradeReports;
import sudoku.adapters.format.request.GradeRequest;
import sudoku.application.AttemptCase;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.application.RefusedException;
import sudoku.application.Sink;

/** {@code sudoku grade}. An operand that cannot be read is reported, and the others are still graded. */
final class GradeCommand implements Callable<Integer> {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final GradeAnswers gradeAnswers;
    private final List<InputFormat> formats;
    private final Terminal terminal;

    GradeCommand(GradeAnswers gradeAnswers, List<InputFormat> formats, Terminal terminal) {
        this.gradeAnswers = gradeAnswers;
        this.formats = formats;
        this.terminal = terminal;
        Usage.ofGrade(spec, GradeRequest.options(formats));
    }

    @Override
    public Integer call() throws IOException {
        GradeRequest request = new GradeRequest(Usage.givenOptions(spec), formats);
        try (Operands<AttemptCase<Origin>> operands = Operands.of(spec, request, terminal)) {
            GradeReports reports = request.reports(terminal.out(), terminal);
            Sink<Graded<Origin>> sink = batch -> reports.accept(operands.counted(batch));
            GradeSummary summary = GradeSummary.EMPTY;
            while (operands.hasNext()) {
                try {
                    summary = summary.plus(gradeAnswers.gradeAll(operands.openNext(), sink));
                } catch (RefusedException refusal) {
                    operands.reportLost(refusal);
                }
            }
            reports.finish(summary);
            return Cli.status(summary.outcome().and(operands.finish()));
        }
    }
}
