package sudoku.adapters.format.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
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
    private final char[] raw = new char[3 * (Board.MAX_SIZE + 1) * Board.MAX_SIZE];
    private final Map<String, SerializedString> words = new HashMap<>();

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
        field("line").writeNumber(report.line());
        if (report instanceof Checked checked) {
            write(checked);
        } else if (report instanceof Unreadable unreadable) {
            field("status").writeString(encoded("unreadable"));
            field("passed").writeBoolean(false);
            writeText("error", unreadable.error());
        }
        endLine();
    }

    private void write(Checked report) throws IOException {
        Verdict verdict = report.verdict();
        field("status").writeString(encoded(Words.of(verdict.status())));
        field("valid").writeBoolean(verdict.valid());
        field("passed").writeBoolean(report.passed());
        field("size").writeNumber(verdict.board().size());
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
            field("solutions").writeString(encoded(Words.of(solutions.count())));
            if (solutions.count() == Solutions.Count.MULTIPLE) {
                writeCells("ambiguous_cells", solutions.ambiguousCells());
            }
        }
    }

    /** Jackson escapes every control character but DEL. */
    private void writeText(String name, String text) throws IOException {
        json.writeStringField(name, text.replace("\177", "\\u007f"));
    }

    /** The cells are a third of a report and need no escaping, so they go to Jackson in one piece. */
    private void writeBoard(Board board) throws IOException {
        int at = 0;
        for (int row = 1; row <= board.size(); row++) {
            raw[at++] = row == 1 ? '[' : ',';
            for (int column = 1; column <= board.size(); column++) {
                int value = board.value(new Cell(row, column));
                raw[at++] = column == 1 ? '[' : ',';
                if (value >= 10) {
                    raw[at++] = (char) ('0' + value / 10);
                }
                raw[at++] = (char) ('0' + value % 10);
            }
            raw[at++] = ']';
        }
        raw[at++] = ']';
        field("board");
        json.writeRawValue(raw, 0, at);
    }

    private void writeFlags(String name, List<Boolean> flags) throws IOException {
        if (flags.isEmpty()) {
            return;
        }
        field(name);
        json.writeStartArray();
        for (int i = 0; i < flags.size(); i++) {
            json.writeBoolean(flags.get(i));
        }
        json.writeEndArray();
    }

    private void writeConflicts(List<Conflict> conflicts) throws IOException {
        field("conflicts").writeStartArray();
        for (Conflict conflict : conflicts) {
            json.writeStartObject();
            field("unit").writeString(encoded(conflict.unit().kind()));
            field("index").writeNumber(conflict.unit().index());
            field("value").writeNumber(conflict.value());
            writeCells("cells", conflict.cells());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeChanges(List<ChangedGiven> changes) throws IOException {
        field("changed_givens").writeStartArray();
        for (ChangedGiven change : changes) {
            startCell(change.cell());
            field("given").writeNumber(change.given());
            field("found").writeNumber(change.found());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeCells(String name, List<Cell> cells) throws IOException {
        field(name).writeStartArray();
        for (Cell cell : cells) {
            startCell(cell);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void startCell(Cell cell) throws IOException {
        json.writeStartObject();
        field("row").writeNumber(cell.row());
        field("column").writeNumber(cell.column());
    }

    private JsonGenerator field(String name) throws IOException {
        json.writeFieldName(encoded(name));
        return json;
    }

    /** The product's own words come again in every report, so each is encoded once. */
    private SerializedString encoded(String word) {
        return words.computeIfAbsent(word, SerializedString::new);
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
