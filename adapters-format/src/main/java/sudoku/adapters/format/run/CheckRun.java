package sudoku.adapters.format.run;

import java.io.OutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.write.Output;
import sudoku.adapters.format.write.ReportWriter;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Entry;
import sudoku.application.ReportSink;
import sudoku.application.Submission;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.MalformedBoardException;

/** A run of {@link CheckSudoku}. */
final class CheckRun extends Run {
    private final CheckSudoku port;
    private ReportWriter writer = Output.JSON.totals(OutputStream.nullOutputStream());
    private @Nullable ReportWriter totals;
    private IntConsumer progress = count -> {};
    private Summary summary = Summary.EMPTY;

    CheckRun(CheckSudoku port, Collection<InputFormat> formats, Map<String, String> options) {
        super(formats, options, false);
        this.port = port;
    }

    @Override
    public void writeTo(Destination to) {
        writer = totalsOnly ? output.totals(to.out()) : output.reports(to.out(), to.colour(), to.errors());
        totals = to.withTotals() && !totalsOnly ? output.totals(to.out()) : null;
        progress = to.progress();
    }

    @Override
    long report(String source, Section section) {
        if (!section.note().isEmpty()) {
            writer.note(source, section.note());
        }
        ReportSink sink = writer.sinkFor(source, section.symbols());
        Summary more = port.check(section.boards(), section.criteria(), reports -> {
            sink.accept(reports);
            progress.accept(reports.size());
        });
        summary = summary.plus(more);
        return more.boards();
    }

    @Override
    Runnable prepare(String source, Section section, Finding finding) {
        Entry entry = finding.toEntry(section.place());
        if (!(entry instanceof Submission submission)) {
            throw refusal(entry.line(), ((Unreadable) entry).error());
        }
        return () -> {
            try {
                Checked report = port.check(submission, section.criteria());
                writer.sinkFor(source, section.symbols()).accept(List.of(report));
            } catch (MalformedBoardException sizesDiffer) {
                throw new InputException(String.valueOf(sizesDiffer.getMessage()));
            }
        };
    }

    @Override
    Outcome finish(long skipped) {
        (totals != null ? totals : writer).finish(summary, skipped);
        return summary.unreadable() > 0 ? Outcome.TROUBLED : summary.failed() > 0 ? Outcome.FAILED : Outcome.PASSED;
    }
}
