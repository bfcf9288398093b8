package sudoku.adapters.format.write;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.Unit;

/** Three Python lists for each board, with an empty line between boards. */
final class ArraysWriter implements ReportWriter {
    private final TextOut out;
    private final Consumer<String> errors;
    private boolean started;

    ArraysWriter(TextOut out, Consumer<String> errors) {
        this.out = out;
        this.errors = errors;
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        return reports -> {
            for (Report report : reports) {
                if (report instanceof Checked checked) {
                    write(checked);
                } else if (report instanceof Unreadable unreadable) {
                    errors.accept(source + ":" + report.line() + ": unreadable: " + unreadable.error());
                }
            }
            out.flush();
        };
    }

    private void write(Checked report) {
        if (started) {
            out.line("");
        }
        started = true;
        write("rows_valid", report.verdict().unitsValid(Unit.ROW));
        write("columns_valid", report.verdict().unitsValid(Unit.COLUMN));
        write("squares_valid", report.verdict().unitsValid(Unit.BOX));
    }

    private void write(String name, List<Boolean> valid) {
        StringJoiner list = new StringJoiner(", ", name + " = [", "]");
        valid.forEach(unit -> list.add(unit ? "True" : "False"));
        out.line(list.toString());
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        // The exercise's output has no totals.
    }
}
