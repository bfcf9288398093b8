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
 * JSON Lines. Each {@link Field} is written by hand and not taken from a class by reflection, so renaming something in the core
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

    /** By length: the flags of units that are all valid, as most are. */
    private final Map<Integer, SerializedString> allValid = new HashMap<>();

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
        writeText(Field.SOURCE, source);
        field(Field.LINE).writeNumber(report.line());
        if (report instanceof Checked checked) {
            write(checked);
        } else if (report instanceof Unreadable unreadable) {
            field(Field.STATUS).writeString("unreadable");
            field(Field.PASSED).writeBoolean(false);
            writeText(Field.ERROR, unreadable.error());
        }
        endLine();
    }

    private void write(Checked report) throws IOException {
        Verdict verdict = report.verdict();
        field(Field.STATUS).writeString(Words.of(verdict.status()));
        field(Field.VALID).writeBoolean(verdict.valid());
        field(Field.PASSED).writeBoolean(report.passed());
        field(Field.SIZE).writeNumber(verdict.board().size());
        writeBoard(verdict.board());
        writeFlags(Field.ROWS_VALID, verdict.unitsValid(Unit.ROW));
        writeFlags(Field.COLUMNS_VALID, verdict.unitsValid(Unit.COLUMN));
        writeFlags(Field.SQUARES_VALID, verdict.unitsValid(Unit.BOX));
        writeFlags(Field.DIAGONALS_VALID, verdict.unitsValid(Unit.DIAGONAL));
        writeConflicts(verdict.conflicts());
        List<ChangedGiven> changes = report.changedGivens().orElse(null);
        if (changes != null) {
            writeChanges(changes);
        }
        Solutions solutions = report.solutions().orElse(null);
        if (solutions != null) {
            field(Field.SOLUTIONS).writeString(Words.of(solutions.count()));
            if (solutions.count() == Solutions.Count.MULTIPLE) {
                writeCells(Field.AMBIGUOUS_CELLS, solutions.ambiguousCells());
            }
        }
    }

    /** Jackson escapes every control character but DEL. */
    private void writeText(Field name, String text) throws IOException {
        field(name).writeString(text.replace("\177", "\\u007f"));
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
                    value %= 10;
                }
                raw[at++] = (char) ('0' + value);
            }
            raw[at++] = ']';
        }
        raw[at++] = ']';
        field(Field.BOARD);
        json.writeRawValue(raw, 0, at);
    }

    private void writeFlags(Field name, List<Boolean> flags) throws IOException {
        if (flags.isEmpty()) {
            return;
        }
        if (flags.contains(false)) {
            field(name).writeStartArray();
            for (boolean flag : flags) {
                json.writeBoolean(flag);
            }
            json.writeEndArray();
        } else {
            field(name)
                    .writeRawValue(allValid.computeIfAbsent(
                            flags.size(), count -> new SerializedString("[true" + ",true".repeat(count - 1) + "]")));
        }
    }

    private void writeConflicts(List<Conflict> conflicts) throws IOException {
        field(Field.CONFLICTS).writeStartArray();
        for (Conflict conflict : conflicts) {
            json.writeStartObject();
            field(Field.UNIT).writeString(conflict.unit().kind());
            field(Field.INDEX).writeNumber(conflict.unit().index());
            field(Field.VALUE).writeNumber(conflict.value());
            writeCells(Field.CELLS, conflict.cells());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeChanges(List<ChangedGiven> changes) throws IOException {
        field(Field.CHANGED_GIVENS).writeStartArray();
        for (ChangedGiven change : changes) {
            startCell(change.cell());
            field(Field.GIVEN).writeNumber(change.given());
            field(Field.FOUND).writeNumber(change.found());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeCells(Field name, List<Cell> cells) throws IOException {
        field(name).writeStartArray();
        for (Cell cell : cells) {
            startCell(cell);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void startCell(Cell cell) throws IOException {
        json.writeStartObject();
        field(Field.ROW).writeNumber(cell.row());
        field(Field.COLUMN).writeNumber(cell.column());
    }

    private JsonGenerator field(Field name) throws IOException {
        json.writeFieldName(name.encoded);
        return json;
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
