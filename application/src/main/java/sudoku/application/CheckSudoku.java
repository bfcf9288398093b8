package sudoku.application;

import sudoku.application.signs.RuleHints;
import sudoku.application.signs.UnknownRulesException;
import sudoku.domain.MalformedBoardException;

/**
 * The driving port that checks boards against the rules. Implementations are thread-safe.
 *
 * <p>Every board goes through the one abstract method, so a decorator of it holds for streams and for grading too.
 * All methods throw {@link java.util.concurrent.CancellationException} if the calling thread is interrupted while
 * they search or wait. The thread then stays interrupted.
 */
@FunctionalInterface
public interface CheckSudoku {
    /**
     * Checks one board. A board that fails is a result, not an exception.
     *
     * @throws MalformedBoardException if the board, its puzzle and the rules are not of one size
     * @throws UnknownRulesException if its {@link RuleHints} show that the puzzle has rules which cannot be checked
     */
    Checked check(Submission submission, Criteria criteria);

    /**
     * Checks a stream of any length, on all cores and in bounded memory. Each entry gets one report, in the source's
     * order; a board that cannot be checked gets an {@link Unreadable} one.
     *
     * <p>What the source or the sink throws ends the stream and reaches the caller, after all earlier reports. Neither
     * is used once this method has ended.
     */
    default Summary check(BoardSource source, Criteria criteria, ReportSink sink) {
        return Pipeline.run(Parts.of(source), entry -> report(entry, criteria), sink, Summary::of, Summary::plus);
    }

    /**
     * Checks a whole input in the same way. Its entries each bring their own criteria, and a label for their report.
     *
     * @throws RefusedException if the input has no board
     */
    default <L> Summary checkAll(Parts<BoardCase<L>> input, Sink<LabelledReport<L>> sink) {
        Summary summary = Pipeline.run(input, this::report, sink, Summary::ofLabelled, Summary::plus);
        RefusedException.requireBoards(summary.boards());
        return summary;
    }

    private <L> LabelledReport<L> report(BoardCase<L> board) {
        return new LabelledReport<>(board.label(), report(board.entry(), board.criteria()));
    }

    /** In a stream, a board that cannot be checked must not cost the others their reports. */
    private Report report(Entry entry, Criteria criteria) {
        try {
            return entry instanceof Submission submission ? check(submission, criteria) : (Unreadable) entry;
        } catch (MalformedBoardException | UnknownRulesException fault) {
            return new Unreadable(entry.line(), String.valueOf(fault.getMessage()));
        }
    }
}
