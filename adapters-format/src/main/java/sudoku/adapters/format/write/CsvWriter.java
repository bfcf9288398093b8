package sudoku.adapters.format.write;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** A row for each board. The board itself is left out: a spreadsheet would round its digits. */
final class CsvWriter implements ReportWriter {
    private static final Pattern FORMULA = Pattern.compile("((?:^|;)[ \"]*+)(?=[-=+@])");

    private final Utf8 out;

    CsvWriter(Utf8 out) {
        this.out = out;
        out.line("source,line,status,passed,size,solutions,detail");
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        String name = field(source);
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
            row.append(Words.of(checked.verdict().status())).append(',').append(checked.passed());
            row.append(',').append(symbols.size()).append(',');
            checked.solutions().ifPresent(solutions -> row.append(Words.of(solutions.count())));
            row.append(',').append(checked.passed() ? "" : field(String.join("; ", Words.faults(checked, symbols))));
        } else if (report instanceof Unreadable unreadable) {
            row.append("unreadable,false,,,").append(field(unreadable.error()));
        }
        row.append('\n');
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        out.flush();
    }

    /**
     * Quoted where needed. An apostrophe goes before whatever could start a formula, also after a semicolon, where
     * many spreadsheets start a new cell.
     */
    private static String field(String raw) {
        String text = Printable.of(raw);
        if (text.indexOf('=') >= 0 || text.indexOf('+') >= 0 || text.indexOf('-') >= 0 || text.indexOf('@') >= 0) {
            text = FORMULA.matcher(text).replaceAll("$1'");
        }
        return text.indexOf(',') >= 0 || text.indexOf('"') >= 0 ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
