package sudoku.adapters.format.internal.write;

import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.LabelledReport;
import sudoku.application.Summary;

/** Writes the totals alone. */
public final class TotalsWriter implements CheckWriter {
    private final Reporting.Format format;
    private final OutputStream stream;

    public TotalsWriter(Reporting.Format format, OutputStream stream) {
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
    public void write(List<LabelledReport<Origin>> reports) {}

    @Override
    public void note(String note) {
        if (format == Reporting.Format.TEXT) {
            TextOut out = new TextOut(stream);
            out.line(Wording.printable(note));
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
