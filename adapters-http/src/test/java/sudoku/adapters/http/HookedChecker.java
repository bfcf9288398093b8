package sudoku.adapters.http;

import java.util.function.Predicate;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;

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

    private void hookFor(Criteria criteria) {
        if (applies.test(criteria)) {
            hook.run();
        }
    }
}
