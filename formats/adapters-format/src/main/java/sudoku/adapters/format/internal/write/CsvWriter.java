package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.application.Checked;
import sudoku.application.LabelledReport;
import sudoku.application.Report;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.Board;

/** A row for each board. The board itself is left out: a spreadsheet would round its digits. */
final class CsvWriter implements CheckWriter {
    private final TextOut out;
    private final int keptFields;

    CsvWriter(TextOut out, List<String> keep) {
        this.out = out;
        this.keptFields = keep.size();
        out.text.append("source,line,status,passed,size,solutions,detail,filled");
        keep.forEach(name -> out.text.append(',').append(TextOut.csvField(name)));
        out.line("");
    }

    @Override
    public void write(List<LabelledReport<Origin>> reports) {
        String source = "";
        String field = "";
        for (LabelledReport<Origin> each : reports) {
            Place place = Place.of(each.label());
            if (!place.source().equals(source)) {
                source = place.source();
                field = TextOut.csvField(source);
            }
            writeRow(field, place, each.report());
        }
        out.flush();
    }

    private void writeRow(String source, Place place, Report report) {
        StringBuilder row =
                out.text.append(source).append(',').append(report.line()).append(',');
        if (report instanceof Checked checked) {
            Board board = checked.verdict().board();
            row.append(Faults.of(checked.verdict().status())).append(',').append(checked.passed());
            row.append(',').append(board.size()).append(',');
            checked.solutions().ifPresent(solutions -> row.append(Faults.of(solutions.count())));
            row.append(',');
            if (!checked.passed() || !checked.unchecked().isEmpty() || place.variant() != null) {
                List<String> detail = new ArrayList<>(Faults.faults(checked, place.symbols(board)));
                detail.addAll(VariantWords.caveats(place, checked));
                row.append(TextOut.csvField(String.join("; ", detail)));
            }
            row.append(',').append(board.filled());
        } else if (report instanceof Unreadable unreadable) {
            row.append("unreadable,false,,,")
                    .append(TextOut.csvField(unreadable.error()))
                    .append(',');
        }
        for (int i = 0; i < keptFields; i++) {
            row.append(',').append(TextOut.csvField(place.kept(i).plain()));
        }
        row.append('\n');
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        out.flush();
    }
}
