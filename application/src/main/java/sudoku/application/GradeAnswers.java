package sudoku.application;

import java.util.Objects;

/**
 * The driving port that grades attempts at puzzles. Implementations are thread-safe.
 *
 * <p>Grading ignores the requirement of the criteria. Sizes that do not fit are a result: a board of another size than
 * its puzzle is no answer, and a puzzle of another size than the rules is ungraded. An interrupt ends either method as
 * it does those of {@link CheckSudoku}.
 */
public interface GradeAnswers {
    /** The use case, judging through a checker: a rule that a decorator adds to that holds for grading too. */
    static GradeAnswers through(CheckSudoku checker) {
        return new AnswerGrader(Objects.requireNonNull(checker, "checker"));
    }

    /** Grades one attempt. */
    <L> Graded<L> grade(Attempt<L> attempt, Criteria criteria);

    /**
     * Grades an input of any length, on all cores and in bounded memory. Each attempt gets one report, in the input's
     * order. What the input or the sink throws ends the grading and reaches the caller, after all earlier reports.
     *
     * @throws RefusedException if the input has no attempt
     */
    default <L> GradeSummary gradeAll(Parts<AttemptCase<L>> input, Sink<Graded<L>> sink) {
        GradeSummary summary = Pipeline.run(
                input, each -> grade(each.attempt(), each.criteria()), sink, GradeSummary::of, GradeSummary::plus);
        RefusedException.requireBoards(summary.answers());
        return summary;
    }
}
