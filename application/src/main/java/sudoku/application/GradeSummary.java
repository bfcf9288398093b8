package sudoku.application;

import java.util.List;
import sudoku.domain.Grade;

/** The totals of graded attempts: how many got each {@link Grade}, and the sums of their cells. Immutable. */
public record GradeSummary(
        long correct, long wrong, long unfinished, long noAnswer, long ungraded, long openCells, long rightCells) {
    /** The totals of no attempts. */
    public static final GradeSummary EMPTY = new GradeSummary(0, 0, 0, 0, 0, 0, 0);

    static GradeSummary of(List<? extends Graded<?>> reports) {
        GradeSummary summary = EMPTY;
        for (Graded<?> report : reports) {
            summary = summary.plus(report);
        }
        return summary;
    }

    /** All attempts, whatever their grade. */
    public long answers() {
        return correct + wrong + unfinished + noAnswer + ungraded;
    }

    /** What these totals come to. Only a correct attempt passes; an ungraded one is trouble, and so is none at all. */
    public Outcome outcome() {
        return Outcome.of(answers(), correct, ungraded);
    }

    /** These totals and one more report. Right cells that are absent count as none. */
    public GradeSummary plus(Graded<?> report) {
        Grade grade = report.marking().grade();
        return new GradeSummary(
                correct + (grade == Grade.CORRECT ? 1 : 0),
                wrong + (grade == Grade.WRONG ? 1 : 0),
                unfinished + (grade == Grade.UNFINISHED ? 1 : 0),
                noAnswer + (grade == Grade.NO_ANSWER ? 1 : 0),
                ungraded + (grade == Grade.UNGRADED ? 1 : 0),
                openCells + report.marking().openCells(),
                rightCells + report.marking().rightCells().orElse(0));
    }

    /** The totals of both. */
    public GradeSummary plus(GradeSummary other) {
        return new GradeSummary(
                correct + other.correct,
                wrong + other.wrong,
                unfinished + other.unfinished,
                noAnswer + other.noAnswer,
                ungraded + other.ungraded,
                openCells + other.openCells,
                rightCells + other.rightCells);
    }
}
