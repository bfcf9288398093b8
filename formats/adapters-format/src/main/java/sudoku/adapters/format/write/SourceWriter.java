package sudoku.adapters.format.write;

import java.util.List;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Heading;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.write.CheckWriter;
import sudoku.adapters.format.internal.write.Notes;
import sudoku.application.LabelledReport;
import sudoku.application.ReportSink;
import sudoku.application.Summary;

/** A {@link ReportWriter} over the writer that the command line and HTTP use, so that they cannot differ. */
record SourceWriter(CheckWriter writer, boolean namesAlphabet) implements ReportWriter {
    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        Origin origin = new Place(new Heading(source, null, "", symbols.size(), size -> symbols), 1, List.of(), null);
        new Notes(writer::note, namesAlphabet).before(origin);
        return reports -> writer.write(reports.stream()
                .map(report -> new LabelledReport<>(origin, report))
                .toList());
    }

    @Override
    public void note(String source, String note) {
        writer.note(source + ": " + note);
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        writer.finish(summary, skippedLines);
    }
}
