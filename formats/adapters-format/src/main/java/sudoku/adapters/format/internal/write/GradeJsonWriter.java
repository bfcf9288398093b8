package sudoku.adapters.format.internal.write;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Value;
import sudoku.adapters.format.internal.options.Reporting;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** JSON Lines: a report for each attempt, or summary lines, or both. */
public record GradeJsonWriter(JsonOut json, Reporting reporting) implements GradeWriter {
    @Override
    public void write(List<Graded<Origin>> reports) {
        json.lines(
                reports.stream()
                        .filter(report -> reporting.shows(report.passed()))
                        .toList(),
                this::writeFields);
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all, boolean withTotals) {
        if (withTotals) {
            json.lines(groups.entrySet(), group -> {
                json.field(Field.GROUP);
                json.value(group.getKey());
                json.summary(GradeWriter.named(group.getValue()));
            });
            json.lines(List.of(GradeWriter.named(all)), json::summary);
        }
    }

    private void writeFields(Graded<Origin> report) throws IOException {
        Place place = Place.of(report.label());
        Marking marking = report.marking();
        json.text(Field.SOURCE, place.source());
        json.field(Field.LINE).writeNumber(place.line());
        json.field(Field.GRADE).writeString(Faults.of(marking.grade()));
        json.field(Field.PASSED).writeBoolean(report.passed());
        json.kept(reporting.keep(), place);
        if (marking.grade() != Grade.UNGRADED) {
            json.field(Field.OPEN_CELLS).writeNumber(marking.openCells());
        }
        if (marking.rightCells().isPresent()) {
            json.field(Field.RIGHT_CELLS).writeNumber(marking.rightCells().getAsInt());
        }
        if (marking.wrongCells().isPresent()) {
            json.cells(Field.WRONG_CELLS, marking.wrongCells().get());
        }
        if (report.checked().isPresent()) {
            json.board(Field.BOARD, report.checked().get().verdict().board());
            json.faults(report.checked().get());
        }
        if (marking.error().isPresent()) {
            json.text(Field.ERROR, Faults.errorOf(marking).orElseThrow());
        }
        if (report.judgedByStoredSolution()) {
            json.text(Field.JUDGED_BY, "stored_solution");
        }
        json.unchecked(report.unchecked());
        json.sheet(place);
    }
}
