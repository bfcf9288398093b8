package sudoku.adapters.format.write;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.adapters.format.internal.write.Faults;
import sudoku.adapters.format.internal.write.Picture;
import sudoku.adapters.format.internal.write.TextOut;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** Text for people. The first report is held back until it is known whether it is the only one. */
final class TextWriter implements ReportWriter {
    /** A board of one repeated digit has 27 conflicts; its line in a long list names the first few. */
    private static final int FAULTS_IN_A_LINE = 3;

    private record Located(String source, List<String> symbols, Report report) {}

    private final TextOut out;
    private final boolean colour;
    private @Nullable Located first;
    private boolean several;

    TextWriter(TextOut out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        if (symbols.size() > 9) {
            note(source, Faults.ofAlphabet(symbols));
        }
        return reports -> {
            for (Report report : reports) {
                if (first == null && !several) {
                    first = new Located(source, symbols, report);
                } else {
                    listAll();
                    list(source, symbols, report);
                }
            }
            out.flush();
        };
    }

    @Override
    public void note(String source, String note) {
        if (first != null) {
            listAll();
        }
        line(source + ": " + note);
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        if (several) {
            out.line(TotalsWriter.inWords(summary, skippedLines));
        } else if (first != null && first.report instanceof Checked checked) {
            draw(first, checked, skippedLines);
        } else {
            listAll();
        }
        out.flush();
    }

    private void listAll() {
        several = true;
        if (first != null) {
            list(first.source, first.symbols, first.report);
            first = null;
        }
    }

    private void list(String source, List<String> symbols, Report report) {
        if (report instanceof Unreadable unreadable) {
            line(source + ":" + report.line() + ": unreadable: " + unreadable.error());
        } else if (report instanceof Checked checked && !checked.passed()) {
            List<String> faults = Faults.faults(checked, symbols);
            int more = faults.size() - FAULTS_IN_A_LINE;
            String shown = String.join("; ", more > 0 ? faults.subList(0, FAULTS_IN_A_LINE) : faults);
            line(source + ":" + report.line() + ": "
                    + Faults.of(checked.verdict().status()) + ": " + shown
                    + (more > 0 ? "; and " + more + " more" : ""));
        }
    }

    private void draw(Located only, Checked report, long skippedLines) {
        new Picture(report, List.of(), only.symbols, colour).lines().forEach(out::line);
        out.line("");
        Faults.faults(report, only.symbols).forEach(this::line);
        report.solutions()
                .filter(solutions -> report.meetsRequirement())
                .ifPresent(solutions -> line(Faults.of(report, solutions)));
        String status = switch (report.verdict().status()) {
            case SOLVED -> "solved";
            case INCOMPLETE -> "valid but incomplete";
            case INVALID -> "invalid";
        };
        String skipped = skippedLines == 0 ? "" : " (" + Wording.count(skippedLines, "line") + " skipped)";
        line(only.source + ":" + report.line() + ": " + status + (report.passed() ? ", passed" : ", failed") + skipped);
    }

    private void line(String text) {
        out.line(Printable.of(text));
    }
}
