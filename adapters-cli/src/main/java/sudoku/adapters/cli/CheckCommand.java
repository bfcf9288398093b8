package sudoku.adapters.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.CheckReports;
import sudoku.adapters.format.request.CheckRequest;
import sudoku.application.BoardCase;
import sudoku.application.CheckSudoku;
import sudoku.application.LabelledReport;
import sudoku.application.RefusedException;
import sudoku.application.Sink;
import sudoku.application.Summary;

/** {@code sudoku check}. An operand that cannot be read is reported, and the others are still checked. */
final class CheckCommand implements Callable<Integer> {
    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final CheckSudoku checkSudoku;
    private final List<InputFormat> formats;
    private final Terminal terminal;

    CheckCommand(CheckSudoku checkSudoku, List<InputFormat> formats, Terminal terminal) {
        this.checkSudoku = checkSudoku;
        this.formats = formats;
        this.terminal = terminal;
        Usage.ofCheck(spec, CheckRequest.options(formats));
    }

    @Override
    public Integer call() throws IOException {
        CheckRequest request = new CheckRequest(Usage.givenOptions(spec), formats);
        try (Operands<BoardCase<Origin>> operands = Operands.of(spec, request, terminal)) {
            CheckReports reports = request.reports(terminal.out(), terminal);
            Sink<LabelledReport<Origin>> sink = batch -> reports.accept(operands.counted(batch));
            Summary summary = Summary.EMPTY;
            while (operands.hasNext()) {
                try {
                    summary = summary.plus(checkSudoku.checkAll(operands.openNext(), sink));
                } catch (RefusedException refusal) {
                    operands.reportLost(refusal);
                }
            }
            reports.finish(summary, operands.skippedLines());
            return Cli.status(summary.outcome().and(operands.finish()));
        }
    }
}
