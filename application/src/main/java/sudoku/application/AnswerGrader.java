package sudoku.application;

import java.util.Optional;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;
import sudoku.domain.Marking;

/**
 * The use case behind {@link GradeAnswers}. Thread-safe.
 *
 * <p>Each board is judged by a {@link CheckSudoku}, and then marked under the rules of the verdict that comes back.
 * So a rule that a host's decorator adds to checking holds for grading and its searches too.
 */
record AnswerGrader(CheckSudoku checker) implements GradeAnswers {

    @Override
    public <L> Graded<L> grade(Attempt<L> attempt, Criteria criteria) {
        Criteria solved = new Criteria(criteria.rules(), criteria.method(), Requirement.SOLVED);
        try {
            if (attempt instanceof Attempt.Answered<L> answered) {
                return gradeBoard(answered, solved);
            }
            if (attempt instanceof Attempt.Unanswered<L> unanswered) {
                return noAnswer(attempt.label(), unanswered.puzzle(), unanswered.reason(), solved);
            }
            String reason = ((Attempt.Unread<L>) attempt).reason();
            return new Graded<>(attempt.label(), Marking.ungraded(reason), Optional.empty());
        } catch (MalformedBoardException misfit) {
            return grade(new Attempt.Unread<>(attempt.label(), String.valueOf(misfit.getMessage())), criteria);
        }
    }

    private <L> Graded<L> gradeBoard(Attempt.Answered<L> attempt, Criteria criteria) {
        Board puzzle = attempt.puzzle();
        if (attempt.board().size() != puzzle.size()) {
            String reason = "a %1$sx%1$s board does not fit the %2$sx%2$s puzzle"
                    .formatted(attempt.board().size(), puzzle.size());
            return noAnswer(attempt.label(), puzzle, reason, criteria);
        }
        Checked checked = checker.check(new Submission(1, attempt.board(), puzzle), criteria);
        return new Graded<>(attempt.label(), Marking.of(checked.verdict(), puzzle), Optional.of(checked));
    }

    private <L> Graded<L> noAnswer(L label, Board puzzle, String reason, Criteria criteria) {
        Checked checked = checker.check(Submission.of(puzzle), criteria);
        return new Graded<>(label, Marking.noAnswer(checked.verdict(), reason), Optional.empty());
    }
}
