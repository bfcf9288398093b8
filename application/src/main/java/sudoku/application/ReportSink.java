package sudoku.application;

import java.util.List;

/** The driven port that takes reports. It is called only on the thread that asked for the check. */
@FunctionalInterface
public interface ReportSink {
    /** Takes the reports of one batch, in order. The next batch may be slow to arrive, so write these out now. */
    void accept(List<Report> reports);
}
