package sudoku.adapters.format.internal.write;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.application.Checked;
import sudoku.application.LabelledReport;
import sudoku.application.SearchResult;
import sudoku.application.Unreadable;
import sudoku.domain.Solutions;
import sudoku.domain.Unit;
import sudoku.domain.Verdict;

/** JSON Lines: a report for each board, and nothing else. */
final class JsonWriter implements CheckWriter {
    private final JsonOut json;
    private final List<String> keep;

    /** By length: the flags of units that are all valid, as most are. */
    private final Map<Integer, SerializedString> allValid = new HashMap<>();

    JsonWriter(JsonOut json, List<String> keep) {
        this.json = json;
        this.keep = keep;
    }

    @Override
    public void write(List<LabelledReport<Origin>> reports) {
        json.lines(reports, each -> {
            Place place = Place.of(each.label());
            json.text(Field.SOURCE, place.source());
            json.field(Field.LINE).writeNumber(each.report().line());
            if (each.report() instanceof Checked checked) {
                writeFields(checked);
            } else if (each.report() instanceof Unreadable unreadable) {
                json.field(Field.STATUS).writeString("unreadable");
                json.field(Field.PASSED).writeBoolean(false);
                json.text(Field.ERROR, unreadable.error());
            }
            json.sheet(place);
            json.kept(keep, place);
        });
    }

    private void writeFields(Checked report) throws IOException {
        Verdict verdict = report.verdict();
        json.field(Field.STATUS).writeString(Faults.of(verdict.status()));
        json.field(Field.VALID).writeBoolean(verdict.valid());
        json.field(Field.PASSED).writeBoolean(report.passed());
        json.field(Field.SIZE).writeNumber(verdict.board().size());
        json.board(Field.BOARD, verdict.board());
        writeFlags(Field.ROWS_VALID, verdict.unitsValid(Unit.ROW));
        writeFlags(Field.COLUMNS_VALID, verdict.unitsValid(Unit.COLUMN));
        writeFlags(Field.SQUARES_VALID, verdict.unitsValid(Unit.BOX));
        List<Boolean> diagonals = verdict.unitsValid(Unit.DIAGONAL);
        if (!diagonals.isEmpty()) {
            writeFlags(Field.DIAGONALS_VALID, diagonals);
        }
        json.faults(report);
        SearchResult search = report.search().orElse(null);
        if (search != null) {
            Solutions solutions = search.solutions();
            json.field(Field.SOLUTIONS).writeString(Faults.of(solutions.count()));
            if (solutions.count() == Solutions.Count.MULTIPLE) {
                json.cells(Field.AMBIGUOUS_CELLS, solutions.ambiguousCells());
            }
            json.selection(Field.CONTRADICTION, search.contradiction());
            json.selection(Field.REDUNDANT, search.redundant());
        }
        json.field(Field.FILLED).writeNumber(verdict.board().filled());
        json.unchecked(report.unchecked());
    }

    private void writeFlags(Field name, List<Boolean> flags) throws IOException {
        if (flags.isEmpty() || flags.contains(false)) {
            JsonGenerator array = json.field(name);
            array.writeStartArray();
            for (boolean flag : flags) {
                array.writeBoolean(flag);
            }
            array.writeEndArray();
        } else {
            json.field(name)
                    .writeRawValue(allValid.computeIfAbsent(
                            flags.size(), count -> new SerializedString("[true" + ",true".repeat(count - 1) + "]")));
        }
    }
}
