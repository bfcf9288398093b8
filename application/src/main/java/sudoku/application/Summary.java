package sudoku.application;

import java.util.List;
import java.util.function.Function;
import sudoku.domain.Status;

/**
 * The totals of a stream. Immutable.
 *
 * @param passed boards that passed
 * @param solved boards with no conflict and no blank
 * @param incomplete boards with no conflict but a blank
 * @param invalid boards with a conflict
 * @param unreadable entries that were meant as boards, but are none
 */
public record Summary(long passed, long solved, long incomplete, long invalid, long unreadable) {
    /** The totals of no boards. */
    public static final Summary EMPTY = new Summary(0, 0, 0, 0, 0);

    static Summary of(List<Report> reports) {
        return count(reports, report -> report);
    }

    static <L> Summary ofLabelled(List<LabelledReport<L>> reports) {
        return count(reports, LabelledReport::report);
    }

    private static <T> Summary count(List<T> reports, Function<T, Report> reportOf) {
        long passed = 0, solved = 0, invalid = 0, unreadable = 0;
        for (T each : reports) {
            if (reportOf.apply(each) instanceof Checked checked) {
                passed += checked.passed() ? 1 : 0;
                solved += checked.verdict().status() == Status.SOLVED ? 1 : 0;
                invalid += checked.verdict().valid() ? 0 : 1;
            } else {
                unreadable++;
            }
        }
        return new Summary(passed, solved, reports.size() - solved - invalid - unreadable, invalid, unreadable);
    }

    /** All entries, unreadable ones included. */
    public long boards() {
        return solved + incomplete + invalid + unreadable;
    }

    /** Entries that did not pass, unreadable ones included. */
    public long failed() {
        return boards() - passed;
    }

    /** What these totals come to. An unreadable entry is trouble, and so is no entry at all. */
    public Outcome outcome() {
        return Outcome.of(boards(), passed, unreadable);
    }

    /** The totals of both streams. */
    public Summary plus(Summary other) {
        return new Summary(
                passed + other.passed,
                solved + other.solved,
                incomplete + other.incomplete,
                invalid + other.invalid,
                unreadable + other.unreadable);
    }
}
