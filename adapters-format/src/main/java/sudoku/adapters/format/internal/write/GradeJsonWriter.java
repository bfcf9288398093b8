package sudoku.adapters.format.internal.write;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sudoku.adapters.format.internal.dialect.Fields.Value;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/** JSON Lines: a report for each attempt, or summary lines, or both. */
public record GradeJsonWriter(JsonOut json, List<String> keep, boolean reports, boolean totals) implements GradeWriter {
    @Override
    public GradeAnswers.Sink<Finding> sinkFor(String source, List<String> symbols, String note) {
        return graded -> json.lines(reports ? graded : List.of(), report -> write(source, report));
    }

    @Override
    public void finish(Map<Value, GradeSummary> groups, GradeSummary all) {
        if (totals) {
            json.lines(groups.entrySet(), group -> {
                write(json.field(Field.GROUP), group.getKey());
                json.summary(GradeWriter.named(group.getValue()));
            });
            json.lines(List.of(GradeWriter.named(all)), json::summary);
        }
    }

    private void write(String source, Graded<Finding> report) throws IOException {
        Marking marking = report.marking();
        json.text(Field.SOURCE, source);
        json.field(Field.LINE).writeNumber(report.label().line());
        json.field(Field.GRADE).writeString(Faults.of(marking.grade()));
        json.field(Field.PASSED).writeBoolean(report.passed());
        if (!keep.isEmpty()) {
            JsonGenerator kept = json.field(Field.KEEP);
            kept.writeStartObject();
            for (int i = 0; i < keep.size(); i++) {
                kept.writeFieldName(keep.get(i));
                write(kept, report.label().kept(i));
            }
            kept.writeEndObject();
        }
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
            json.board(report.checked().get().verdict().board());
            json.faults(report.checked().get());
        }
        if (marking.error().isPresent()) {
            json.text(Field.ERROR, marking.error().get());
        }
    }

    private static void write(JsonGenerator out, Value value) throws IOException {
        if (value.isJson()) {
            // In JSON only a string can hold such a character, and there its code means the same.
            out.writeRawValue(value.text()
                    .chars()
                    .mapToObj(c -> c < 127 ? Character.toString(c) : "\\u%04x".formatted(c))
                    .collect(Collectors.joining()));
        } else {
            out.writeString(value.text());
        }
    }
}
