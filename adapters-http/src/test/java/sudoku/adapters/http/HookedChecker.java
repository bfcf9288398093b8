package sudoku.adapters.http;

import java.util.function.Predicate;
import sudoku.application.BoardSource;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.ReportSink;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;

/** The real use case, which runs a hook before it returns: a test's way to make it fail or wait. */
record HookedChecker(Runnable hook, Predicate<Criteria> applies) implements CheckSudoku {
    HookedChecker(Runnable hook) {
        this(hook, criteria -> true);
    }

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        Checked report = new SudokuChecker().check(submission, criteria);
        hookFor(criteria);
        return report;
    }

    @Override
    public Summary check(BoardSource source, Criteria criteria, ReportSink sink) {
        Summary summary = new SudokuChecker().check(source, criteria, sink);
        hookFor(criteria);
        return summary;
    }

    private void hookFor(Criteria criteria) {
        if (applies.test(criteria)) {
            hook.run();
        }
    }
}
