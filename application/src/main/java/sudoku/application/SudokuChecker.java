package sudoku.application;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource.Batch;
import sudoku.domain.Board;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Verdict;

/** The use case behind {@link CheckSudoku}. Thread-safe: it keeps nothing between calls, not even a thread. */
public final class SudokuChecker implements CheckSudoku {
    private final int threads;
    private final InputChecker inputs;

    /** A checker that spreads a long stream over all cores. */
    public SudokuChecker() {
        this(Pipeline.usableCores());
    }

    /**
     * A checker that spreads a long stream over so many threads. The reports are the same for any number.
     *
     * @throws IllegalArgumentException if that is less than one
     */
    public SudokuChecker(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException(threads + " threads; at least one is needed");
        }
        this.threads = threads;
        this.inputs = new InputChecker(this, threads);
    }

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        Requirement requirement = criteria.requirementFor(submission);
        Board puzzle = submission.puzzle();
        Verdict verdict = criteria.method().judge(submission.board(), criteria.rules());
        Optional<List<ChangedGiven>> changed = Optional.ofNullable(puzzle).map(verdict.board()::changedGivens);
        Optional<Solutions> solutions =
                requirement.searches() ? Optional.of(solutions(verdict, puzzle, criteria)) : Optional.empty();
        return new Checked(submission.line(), verdict, requirement, solutions, changed);
    }

    /** Any full answer has just one completion, so for a board that fits its puzzle, unique is asked of the puzzle. */
    private static Solutions solutions(Verdict verdict, @Nullable Board puzzle, Criteria criteria) {
        Solutions own = Solutions.of(verdict);
        if (puzzle == null || criteria.requirement() != Requirement.UNIQUE) {
            return own;
        }
        boolean completable = own.count() == Count.UNIQUE || own.count() == Count.MULTIPLE;
        boolean fits = completable && verdict.board().changedGivens(puzzle).isEmpty();
        return fits ? Solutions.of(criteria.method().judge(puzzle, criteria.rules())) : own;
    }

    @Override
    public Summary check(BoardSource source, Criteria criteria, ReportSink sink) {
        Summary summary = Summary.EMPTY;
        try (var batches = new Pipeline<>(source::next, batch -> checkBatch(batch, criteria), threads)) {
            for (Counted batch = batches.next(); batch != null; batch = batches.next()) {
                sink.accept(batch.reports());
                summary = summary.plus(batch.summary());
            }
        }
        return summary;
    }

    @Override
    public <L> Summary checkAll(Parts<BoardCase<L>> input, LabelledSink<L> sink) {
        return inputs.checkAll(input, sink);
    }

    private Counted checkBatch(Batch batch, Criteria criteria) {
        List<? extends Entry> entries = batch.read();
        List<Report> reports = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            reports.add(inputs.report(entry, criteria));
        }
        return new Counted(reports, Summary.of(reports));
    }

    /** A batch is counted by the thread that checked it, while its reports are still in that core's cache. */
    private record Counted(List<Report> reports, Summary summary) {}
}
