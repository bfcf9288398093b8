package sudoku.application;

import java.util.List;
import java.util.Optional;
import sudoku.application.Attempt.Answered;
import sudoku.application.Attempt.Unanswered;
import sudoku.application.signs.RuleHints;
import sudoku.application.signs.Sign;
import sudoku.application.signs.UnknownRulesException;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;
import sudoku.domain.Marking;
import sudoku.domain.Rules;

/**
 * The use case behind {@link GradeAnswers}. Thread-safe.
 *
 * <p>Each board is judged by a {@link CheckSudoku}, and then marked under the rules of the verdict that comes back.
 * So a rule that a host's decorator adds to checking holds for grading and its searches too. Where the puzzle shows a
 * sign of rules that cannot be checked, its stored solution is the judge, and without one there is no grade.
 */
record AnswerGrader(CheckSudoku checker) implements GradeAnswers {
    @Override
    public <L> Graded<L> grade(Attempt<L> attempt, Criteria asked) {
        Criteria criteria = new Criteria(asked.rules(), asked.method(), Requirement.SOLVED, asked.limit(), false);
        try {
            if (attempt instanceof Answered<L> answered) {
                return gradeBoard(answered, criteria);
            }
            if (attempt instanceof Unanswered<L> unanswered) {
                return gradeNoAnswer(unanswered, criteria);
            }
            return Graded.ungraded(attempt.label(), ((Attempt.Unread<L>) attempt).reason());
        } catch (MalformedBoardException misfit) {
            return Graded.ungraded(attempt.label(), String.valueOf(misfit.getMessage()));
        }
    }

    private <L> Graded<L> gradeBoard(Answered<L> attempt, Criteria criteria) {
        Board puzzle = attempt.puzzle();
        Board board = attempt.board();
        RuleHints hints = attempt.hints();
        if (board.size() != puzzle.size()) {
            String reason =
                    "a %1$sx%1$s board does not fit the %2$sx%2$s puzzle".formatted(board.size(), puzzle.size());
            return gradeNoAnswer(new Unanswered<>(attempt.label(), puzzle, reason, hints), criteria);
        }
        Checked checked = checker.check(new Submission(1, board, puzzle, hints.allowingUnchecked()), criteria);
        List<Sign> signs = checked.unchecked();
        if (signs.isEmpty() || hints.allowUnchecked()) {
            Marking marking = Marking.of(checked.verdict(), puzzle, criteria.limit());
            return new Graded<>(attempt.label(), marking, Optional.of(checked), signs, false);
        }
        Board solution = hints.storedSolution();
        if (solution == null || !solution.completes(puzzle)) {
            return ungraded(attempt.label(), signs, hints);
        }
        // Even the boxes may be others, so no rule is applied.
        Checked underNoRules = new Checked(
                1,
                criteria.method().judge(board, Rules.none(board.size())),
                Requirement.SOLVED,
                Optional.empty(),
                checked.changedGivens(),
                signs);
        Marking marking = Marking.byStoredSolution(board, puzzle, solution);
        return new Graded<>(attempt.label(), marking, Optional.of(underNoRules), signs, true);
    }

    private <L> Graded<L> gradeNoAnswer(Unanswered<L> attempt, Criteria criteria) {
        Board puzzle = attempt.puzzle();
        RuleHints hints = attempt.hints();
        Checked checked = checker.check(new Submission(1, puzzle, puzzle, hints.allowingUnchecked()), criteria);
        List<Sign> signs = checked.unchecked();
        if (signs.isEmpty() || hints.allowUnchecked()) {
            Marking marking = Marking.noAnswer(checked.verdict(), attempt.reason(), criteria.limit());
            return new Graded<>(attempt.label(), marking, Optional.empty(), signs, false);
        }
        Board solution = hints.storedSolution();
        if (solution == null || !solution.completes(puzzle)) {
            return ungraded(attempt.label(), signs, hints);
        }
        Marking marking = Marking.noAnswerToSolvable(puzzle, attempt.reason());
        return new Graded<>(attempt.label(), marking, Optional.empty(), signs, true);
    }

    private static <L> Graded<L> ungraded(L label, List<Sign> signs, RuleHints hints) {
        String unfit =
                hints.storedSolution() == null ? "" : "; its stored solution is no full board that keeps the givens";
        return Graded.ungraded(label, UnknownRulesException.describe(signs) + unfit);
    }
}
