package sudoku.adapters.format.write;

import java.util.List;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** A row for each board. The board itself is left out: a spreadsheet would round its digits. */
final class CsvWriter implements ReportWriter {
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
        StringBuilder field = new StringBuilder(text.length() + 2);
        boolean cellStart = true;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (cellStart && (c == '=' || c == '+' || c == '-' || c == '@')) {
                field.append('\'');
            }
            cellStart = c == ';' || (cellStart && (c == ' ' || c == '"'));
            quoted |= c == ',' || c == '"';
            field.append(c);
        }
        return quoted ? '"' + field.toString().replace("\"", "\"\"") + '"' : field.toString();
    }
}
