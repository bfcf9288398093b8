package sudoku.adapters.format.write;

import java.util.List;
import sudoku.adapters.format.internal.write.Faults;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** A row for each board. The board itself is left out: a spreadsheet would round its digits. */
final class CsvWriter implements ReportWriter {
    private final TextOut out;

    CsvWriter(TextOut out) {
        this.out = out;
        out.line("source,line,status,passed,size,solutions,detail");
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        String name = TextOut.csvField(source);
        return reports -> {
            for (Report report : reports) {
                write(name, symbols, report);
            }
            out.flush();
        };
    }

    private void write(String source, List<String> symbols, Report report) {
        StringBuilder row =
                out.text.append(source).append(',').append(report.line()).append(',');
        if (report instanceof Checked checked) {
            row.append(Faults.of(checked.verdict().status())).append(',').append(checked.passed());
            row.append(',').append(symbols.size()).append(',');
            checked.solutions().ifPresent(solutions -> row.append(Faults.of(solutions.count())));
            row.append(',')
                    .append(
                            checked.passed()
                                    ? ""
                                    : TextOut.csvField(String.join("; ", Faults.faults(checked, symbols))));
        } else if (report instanceof Unreadable unreadable) {
            row.append("unreadable,false,,,").append(TextOut.csvField(unreadable.error()));
        }
        row.append('\n');
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        out.flush();
    }
}
