package sudoku.adapters.format.write;

import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.adapters.format.internal.write.JsonOut;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.application.ReportSink;
import sudoku.application.Summary;

/** Writes the totals alone. */
final class TotalsWriter implements ReportWriter {
    private final Output format;
    private final OutputStream stream;

    TotalsWriter(Output format, OutputStream stream) {
        this.format = format;
        this.stream = stream;
    }

    static String inWords(Summary summary, long skippedLines) {
        return Wording.count(summary.boards(), "board") + ": " + summary.passed() + " passed, " + summary.failed()
                + " failed (" + (summary.solved() + summary.incomplete()) + " valid: " + summary.solved() + " solved, "
                + summary.incomplete() + " incomplete; " + summary.invalid() + " invalid; " + summary.unreadable()
                + " unreadable); " + Wording.count(skippedLines, "line") + " skipped";
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        return reports -> {};
    }

    @Override
    public void note(String source, String note) {
        if (format == Output.TEXT) {
            TextOut out = new TextOut(stream);
            out.line(Printable.of(source + ": " + note));
            out.flush();
        }
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        Map<String, Long> totals = new LinkedHashMap<>();
        totals.put("boards", summary.boards());
        totals.put("passed", summary.passed());
        totals.put("failed", summary.failed());
        totals.put("solved", summary.solved());
        totals.put("incomplete", summary.incomplete());
        totals.put("invalid", summary.invalid());
        totals.put("unreadable", summary.unreadable());
        totals.put("skipped_lines", skippedLines);

        TextOut out = new TextOut(stream);
        switch (format) {
            case JSON -> {
                JsonOut json = new JsonOut(stream);
                json.lines(List.of(totals), json::summary);
            }
            case CSV -> {
                out.line(String.join(",", totals.keySet()));
                out.line(String.join(
                        ",", totals.values().stream().map(String::valueOf).toList()));
            }
            case TEXT, ARRAYS -> out.line(inWords(summary, skippedLines));
        }
        out.flush();
    }
}
