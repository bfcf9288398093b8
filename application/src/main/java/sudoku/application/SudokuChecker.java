package sudoku.application;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.BoardSource.Batch;
import sudoku.domain.Board;
import sudoku.domain.Solutions;
import sudoku.domain.Verdict;

/** The use case behind {@link CheckSudoku}. Thread-safe: it keeps nothing between calls, not even a thread. */
public final class SudokuChecker implements CheckSudoku {
    private final int threads;

    /** A checker that spreads a long stream over all cores. */
    public SudokuChecker() {
        this(Runtime.getRuntime().availableProcessors());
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
    }

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        Board board = submission.board();
        Board puzzle = submission.puzzle();
        Requirement requirement = criteria.requirementFor(submission);

        Verdict verdict = criteria.method().judge(board, criteria.rules());
        boolean keepsGivens = puzzle == null || board.keepsGivens(puzzle);
        Solutions solutions = requirement.searches() ? Solutions.of(verdict) : null;

        boolean passed = keepsGivens && requirement.isMetBy(verdict, solutions);
        return new Checked(submission, verdict, requirement, solutions, passed);
    }

    @Override
    public Summary check(BoardSource source, Criteria criteria, ReportSink sink) {
        Summary summary = Summary.EMPTY;
        try (Pipeline<Outcome> outcomes = new Pipeline<>(source, batch -> checkAll(batch, criteria), threads)) {
            for (Outcome outcome = outcomes.next(); outcome != null; outcome = outcomes.next()) {
                sink.accept(outcome.reports());
                summary = summary.plus(outcome.summary());
            }
        }
        return summary;
    }

    private Outcome checkAll(Batch batch, Criteria criteria) {
        List<? extends Entry> entries = batch.read();
        List<Report> reports = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            reports.add(report(entry, criteria));
        }
        return new Outcome(reports, Summary.of(reports));
    }

    private Report report(Entry entry, Criteria criteria) {
        if (!(entry instanceof Submission submission)) {
            return (Unreadable) entry;
        }
        int size = submission.board().size();
        Board puzzle = submission.puzzle();
        if (size != criteria.rules().size()) {
            return misfit(submission, criteria.rules().size(), "rules");
        }
        return puzzle != null && puzzle.size() != size
                ? misfit(submission, puzzle.size(), "puzzle")
                : check(submission, criteria);
    }

    private static Unreadable misfit(Submission submission, int otherSize, String other) {
        int size = submission.board().size();
        return new Unreadable(
                submission.line(),
                "a %sx%s board does not fit the %sx%s %s".formatted(size, size, otherSize, otherSize, other));
    }

    /** A batch is counted by the thread that checked it, while its reports are still in that core's cache. */
    private record Outcome(List<Report> reports, Summary summary) {}
}
