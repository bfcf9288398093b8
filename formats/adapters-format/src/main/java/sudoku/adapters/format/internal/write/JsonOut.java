package sudoku.adapters.format.internal.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.application.Checked;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Selection;

/**
 * The parts of JSON Lines reports. Each {@link Field} is written by hand and not taken from a class by reflection, so
 * renaming something in the core cannot break a client.
 */
public final class JsonOut {
    /** All ASCII, so that no control character of any range reaches a terminal. */
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator((String) null)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    /** Writes the fields of the object for one item. */
    public interface Body<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator json;
    private final char[] raw = new char[3 * (Board.MAX_SIZE + 1) * Board.MAX_SIZE];

    public JsonOut(OutputStream out) {
        try {
            json = JSON.createGenerator(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a line with an object for each item, and flushes. */
    public <T> void lines(Iterable<T> items, Body<T> body) {
        try {
            for (T item : items) {
                json.writeStartObject();
                body.write(item);
                json.writeEndObject();
                json.writeRaw('\n');
            }
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public JsonGenerator field(Field name) throws IOException {
        json.writeFieldName(name.encoded);
        return json;
    }

    public void text(Field name, String text) throws IOException {
        field(name);
        string(text);
    }

    void texts(Field name, List<String> texts) throws IOException {
        field(name).writeStartArray();
        for (String text : texts) {
            string(text);
        }
        json.writeEndArray();
    }

    /** Jackson escapes every control character but DEL. */
    private void string(String text) throws IOException {
        json.writeString(text.replace("\177", "\\u007f"));
    }

    /** The signs of rules that were not checked, if there are any. */
    void unchecked(List<Sign> signs) throws IOException {
        if (!signs.isEmpty()) {
            texts(Field.UNCHECKED, signs.stream().map(Sign::name).distinct().toList());
        }
    }

    /** Some cells and clues of a puzzle, if they were looked for. */
    void selection(Field name, Optional<Selection> found) throws IOException {
        if (found.isPresent()) {
            object(name, found.get(), selection -> {
                cells(Field.CELLS, selection.cells());
                objects(Field.CLUES, selection.clues(), clue -> {
                    text(Field.RULE, clue.rule());
                    field(Field.INDEX).writeNumber(clue.index());
                });
            });
        }
    }

    /** The sheet, if the record stands on one. */
    void sheet(Place place) throws IOException {
        String sheet = place.heading().sheet();
        if (sheet != null) {
            text(Field.SHEET, sheet);
        }
    }

    /** The fields of the record that have these names, if there are any. */
    void kept(List<String> names, Place place) throws IOException {
        if (!names.isEmpty()) {
            field(Field.KEEP).writeStartObject();
            for (int i = 0; i < names.size(); i++) {
                json.writeFieldName(names.get(i));
                value(place.kept(i));
            }
            json.writeEndObject();
        }
    }

    /** A field of a record as it was typed, after its name. */
    void value(Value value) throws IOException {
        if (value.isJson()) {
            // In JSON only a string can hold such a character, and there its code means the same.
            json.writeRawValue(value.text()
                    .chars()
                    .mapToObj(c -> c < 127 ? Character.toString(c) : "\\u%04x".formatted(c))
                    .collect(Collectors.joining()));
        } else {
            json.writeString(value.text());
        }
    }

    public void summary(Map<String, Long> totals) throws IOException {
        field(Field.SUMMARY).writeStartObject();
        for (Map.Entry<String, Long> total : totals.entrySet()) {
            json.writeNumberField(total.getKey(), total.getValue());
        }
        json.writeEndObject();
    }

    /** The cells are a third of a report and need no escaping, so they go to Jackson in one piece. */
    public void board(Field name, Board board) throws IOException {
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
        field(name).writeRawValue(raw, 0, at);
    }

    /** The conflicts, the violations if the rules have clues, and the changed givens if the board has a puzzle. */
    public void faults(Checked report) throws IOException {
        objects(Field.CONFLICTS, report.verdict().conflicts(), conflict -> {
            field(Field.UNIT).writeString(conflict.unit().kind());
            field(Field.INDEX).writeNumber(conflict.unit().index());
            field(Field.VALUE).writeNumber(conflict.value());
            cells(Field.CELLS, conflict.cells());
        });
        if (!report.verdict().rules().clues().isEmpty()) {
            objects(Field.VIOLATIONS, report.verdict().violations(), violation -> {
                text(Field.RULE, violation.rule());
                field(Field.INDEX).writeNumber(violation.index());
                cells(Field.CELLS, violation.cells());
                text(Field.MESSAGE, violation.sentence());
            });
        }
        if (report.changedGivens().isPresent()) {
            objects(Field.CHANGED_GIVENS, report.changedGivens().get(), change -> {
                place(change.cell());
                field(Field.GIVEN).writeNumber(change.given());
                field(Field.FOUND).writeNumber(change.found());
            });
        }
    }

    public void cells(Field name, List<Cell> cells) throws IOException {
        objects(name, cells, this::place);
    }

    void cellLists(Field name, List<List<Cell>> lists) throws IOException {
        field(name).writeStartArray();
        for (List<Cell> cells : lists) {
            array(cells, this::place);
        }
        json.writeEndArray();
    }

    void place(Cell cell) throws IOException {
        field(Field.ROW).writeNumber(cell.row());
        field(Field.COLUMN).writeNumber(cell.column());
    }

    <T> void object(Field name, T item, Body<T> body) throws IOException {
        field(name).writeStartObject();
        body.write(item);
        json.writeEndObject();
    }

    <T> void objects(Field name, Iterable<T> items, Body<T> body) throws IOException {
        field(name);
        array(items, body);
    }

    private <T> void array(Iterable<T> items, Body<T> body) throws IOException {
        json.writeStartArray();
        for (T item : items) {
            json.writeStartObject();
            body.write(item);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
