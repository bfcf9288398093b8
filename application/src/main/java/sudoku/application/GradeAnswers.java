package sudoku.application;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The driving port that grades attempts at puzzles. Implementations are thread-safe.
 *
 * <p>All methods use the rules and the method of the criteria, and ignore their requirement. Sizes that do not fit
 * are a result: a board of another size than its puzzle is no answer, and a puzzle of another size than the rules is
 * ungraded. An interrupt ends any method as it does those of {@link CheckSudoku}.
 */
public interface GradeAnswers {
    /** The use case, judging through a checker: a rule that a decorator adds to that holds for grading too. */
    static GradeAnswers through(CheckSudoku checker) {
        return new AnswerGrader(Objects.requireNonNull(checker, "checker"), Pipeline.usableCores());
    }

    /** Grades one attempt. */
    <L> Graded<L> grade(Attempt<L> attempt, Criteria criteria);

    /**
     * Grades a stream of any length in bounded memory. Each attempt gets one report, in the source's order. What the
     * source or the sink throws ends the stream and reaches the caller, after all earlier reports.
     */
    <L> GradeSummary grade(Source<L> source, Criteria criteria, Sink<L> sink);

    /**
     * Grades a whole input, whose attempts may each bring their own criteria: in parallel, in order and in bounded
     * memory, as a stream is. It works through the method for one attempt, so a decorator need not override it.
     *
     * @throws RefusedException if the input has no attempt
     */
    default <L> GradeSummary gradeAll(Parts<AttemptCase<L>> input, Sink<L> sink) {
        return new InputGrader(this, Pipeline.usableCores()).gradeAll(input, sink);
    }

    /** The driven port that supplies attempts. It is called just as a {@link BoardSource} is. */
    @FunctionalInterface
    interface Source<L> {
        /** The next batch, or null at the end. */
        @Nullable
        Batch<L> next();
    }

    /** Attempts that have been taken from the source, but need not be parsed yet. */
    @FunctionalInterface
    interface Batch<L> {
        /** Called once, perhaps while other batches are read on other threads: costly parsing belongs here. */
        List<? extends Attempt<L>> read();
    }

    /** The driven port that takes reports. It is called only on the thread that asked for the grading. */
    @FunctionalInterface
    interface Sink<L> {
        /** Takes the reports of one batch, in order. */
        void accept(List<Graded<L>> reports);
    }
}
