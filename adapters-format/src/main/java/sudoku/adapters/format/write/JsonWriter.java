package sudoku.adapters.format.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import sudoku.application.Checked;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Conflict;
import sudoku.domain.Solutions;
import sudoku.domain.Unit;
import sudoku.domain.Verdict;

/**
 * JSON Lines. Each field is named here and not taken from a class by reflection, so renaming something in the core
 * cannot break a client.
 */
final class JsonWriter implements ReportWriter {
    /** All ASCII, so that no control character of any range reaches a terminal. */
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private final JsonGenerator json;

    JsonWriter(OutputStream out) {
        try {
            json = JSON.createGenerator(out);

        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public ReportSink sinkFor(String source, List<String> symbols) {
        return reports -> {
            try {
                for (Report report : reports) {
                    write(source, report);
                }
                json.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    @Override
    public void finish(Summary summary, long skippedLines) {
        // Reports and nothing else.
    }

    void writeSummary(Map<String, Long> totals) {
        try {
            json.writeStartObject();
            json.writeObjectFieldStart("summary");
            for (Map.Entry<String, Long> total : totals.entrySet()) {
                json.writeNumberField(total.getKey(), total.getValue());
            }
            json.writeEndObject();
            endLine();
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(String source, Report report) throws IOException {
        json.writeStartObject();
        writeText("source", source);
        json.writeNumberField("line", report.line());
        if (report instanceof Checked checked) {
            write(checked);
        } else if (report instanceof Unreadable unreadable) {
            json.writeStringField("status", "unreadable");
            json.writeBooleanField("passed", false);
            writeText("error", unreadable.error());
        }
        endLine();
    }

    private void write(Checked report) throws IOException {
        Verdict verdict = report.verdict();
        json.writeStringField("status", Words.of(verdict.status()));
        json.writeBooleanField("valid", verdict.valid());
        json.writeBooleanField("passed", report.passed());
        json.writeNumberField("size", verdict.board().size());
        writeBoard(verdict.board());
        writeFlags("rows_valid", verdict.unitsValid(Unit.ROW));
        writeFlags("columns_valid", verdict.unitsValid(Unit.COLUMN));
        writeFlags("squares_valid", verdict.unitsValid(Unit.BOX));
        writeFlags("diagonals_valid", verdict.unitsValid(Unit.DIAGONAL));
        writeConflicts(verdict.conflicts());
        List<ChangedGiven> changes = report.changedGivens().orElse(null);
        if (changes != null) {
            writeChanges(changes);
        }
        Solutions solutions = report.solutions().orElse(null);
        if (solutions != null) {
            json.writeStringField("solutions", Words.of(solutions.count()));
            if (solutions.count() == Solutions.Count.MULTIPLE) {
                writeCells("ambiguous_cells", solutions.ambiguousCells());
            }
        }
    }

    /** Jackson escapes every control character but DEL. */
    private void writeText(String name, String text) throws IOException {
        json.writeStringField(name, text.replace("\177", "\\u007f"));
    }

    private void writeBoard(Board board) throws IOException {
        json.writeArrayFieldStart("board");
        for (int row = 1; row <= board.size(); row++) {
            json.writeStartArray();
            for (int column = 1; column <= board.size(); column++) {
                json.writeNumber(board.value(new Cell(row, column)));
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private void writeFlags(String name, List<Boolean> flags) throws IOException {
        if (!flags.isEmpty()) {
            json.writeArrayFieldStart(name);
            for (boolean flag : flags) {
                json.writeBoolean(flag);
            }
            json.writeEndArray();
        }
    }

    private void writeConflicts(List<Conflict> conflicts) throws IOException {
        json.writeArrayFieldStart("conflicts");
        for (Conflict conflict : conflicts) {
            json.writeStartObject();
            json.writeStringField("unit", conflict.unit().kind());
            json.writeNumberField("index", conflict.unit().index());
            json.writeNumberField("value", conflict.value());
            writeCells("cells", conflict.cells());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeChanges(List<ChangedGiven> changes) throws IOException {
        json.writeArrayFieldStart("changed_givens");
        for (ChangedGiven change : changes) {
            startCell(change.cell());
            json.writeNumberField("given", change.given());
            json.writeNumberField("found", change.found());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeCells(String name, List<Cell> cells) throws IOException {
        json.writeArrayFieldStart(name);
        for (Cell cell : cells) {
            startCell(cell);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void startCell(Cell cell) throws IOException {
        json.writeStartObject();
        json.writeNumberField("row", cell.row());
        json.writeNumberField("column", cell.column());
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
