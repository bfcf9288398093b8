package sudoku.application;

/**
 * The driving port that checks boards against the rules. Implementations are thread-safe.
 *
 * <p>All methods throw {@link java.util.concurrent.CancellationException} if the calling thread is interrupted while
 * they search or wait. The thread then stays interrupted.
 */
public interface CheckSudoku {
    /**
     * Checks one board. A board that fails is a result, not an exception.
     *
     * @throws sudoku.domain.MalformedBoardException if the board, its puzzle and the rules are not of one size
     */
    Checked check(Submission submission, Criteria criteria);

    /**
     * Checks a stream of any length in bounded memory. Each entry gets one report, in the source's order; a board of
     * the wrong size gets an {@link Unreadable} one.
     *
     * <p>What the source or the sink throws ends the stream and reaches the caller, after all earlier reports. Neither
     * is used once this method has ended.
     */
    Summary check(BoardSource source, Criteria criteria, ReportSink sink);

    /**
     * Checks a whole input, whose entries may each bring their own criteria: in parallel, in order and in bounded
     * memory, as a stream is. It works through the two methods above, so a decorator need not override it.
     *
     * @throws RefusedException if the input has no board
     */
    default <L> Summary checkAll(Parts<BoardCase<L>> input, LabelledSink<L> sink) {
        return new InputChecker(this, Pipeline.usableCores()).checkAll(input, sink);
    }
}
