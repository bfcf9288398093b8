package sudoku.adapters.format.internal.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.internal.dialect.Fields.Value;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;

/** Writes the grades of any number of inputs in one format, flushing after each batch. For one thread at a time. */
public interface GradeWriter {
    /** The sink for the next input. The note says how that is read, or is empty. */
    GradeAnswers.Sink<Finding> sinkFor(String source, List<String> symbols, String note);

    /** Ends the reports. The groups are the values of the field to group by, if there is one. */
    void finish(Map<Value, GradeSummary> groups, GradeSummary all);

    /** The totals by the names that programs know them by. */
    static Map<String, Long> named(GradeSummary summary) {
        Map<String, Long> totals = new LinkedHashMap<>();
        totals.put("answers", summary.answers());
        totals.put("correct", summary.correct());
        totals.put("wrong", summary.wrong());
        totals.put("unfinished", summary.unfinished());
        totals.put("no_answer", summary.noAnswer());
        totals.put("ungraded", summary.ungraded());
        totals.put("open_cells", summary.openCells());
        totals.put("right_cells", summary.rightCells());
        return totals;
    }
}
