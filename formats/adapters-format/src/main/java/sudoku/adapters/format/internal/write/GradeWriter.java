package sudoku.adapters.format.internal.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Value;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;

/** Writes the grades of any number of inputs in one format, flushing after each batch. For one thread at a time. */
public interface GradeWriter {
    /** Takes every report, and writes those that the options show. */
    void write(List<Graded<Origin>> reports);

    /** Ends the reports. The groups are the values of the field to group by, if there is one. Text always has totals. */
    void finish(Map<Value, GradeSummary> groups, GradeSummary all, boolean withTotals);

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
