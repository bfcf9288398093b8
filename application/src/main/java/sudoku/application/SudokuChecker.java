package sudoku.application;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import sudoku.application.signs.ProseSign;
import sudoku.application.signs.RuleHints;
import sudoku.application.signs.Sign;
import sudoku.application.signs.UnknownRulesException;
import sudoku.domain.Board;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Verdict;

/** The use case behind {@link CheckSudoku}. Thread-safe, with nothing to close. */
public final class SudokuChecker implements CheckSudoku {
    private final ProseSign prose = new ProseSign();

    /** One checker serves any number of calls and threads. */
    public SudokuChecker() {}

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        RuleHints hints = submission.hints();
        hints.requireKnownRules();
        Requirement requirement = criteria.requirementFor(submission);
        Board puzzle = submission.puzzle();

        Verdict verdict = criteria.method().judge(submission.board(), criteria.rules());
        Optional<List<ChangedGiven>> changed = Optional.ofNullable(puzzle).map(verdict.board()::changedGivens);
        Optional<SearchResult> search =
                requirement.searches() ? Optional.of(SearchResult.of(verdict, puzzle, criteria)) : Optional.empty();
        Checked report = new Checked(submission.line(), verdict, requirement, search, changed, hints.signs());
        return hints.hasText() && hints.signs().isEmpty() ? heedingText(report, submission, criteria) : report;
    }

    /** Text matters where it could stand behind a pass, or where the user asks to have the signs listed. */
    private Checked heedingText(Checked report, Submission submission, Criteria criteria) {
        RuleHints hints = submission.hints();
        if (!report.passed() && !hints.allowUnchecked()) {
            return report;
        }
        List<Sign> signs = signsInText(submission, report, criteria);
        if (!signs.isEmpty() && !hints.allowUnchecked()) {
            throw new UnknownRulesException(signs, hints.storedSolution() != null);
        }
        return new Checked(
                report.line(), report.verdict(), report.requirement(), report.search(), report.changedGivens(), signs);
    }

    private List<Sign> signsInText(Submission submission, Checked report, Criteria criteria) {
        Board puzzle = requireNonNullElse(
                submission.puzzle(), requireNonNullElse(submission.hints().givens(), submission.board()));
        if (submission.puzzle() == null && puzzle.filled() == puzzle.size() * puzzle.size()) {
            return ProseSign.OF_FULL_BOARD;
        }
        return report.search()
                .filter(search -> search.board().equals(puzzle))
                .map(search -> search.solutions().count())
                .filter(count -> count != Count.UNDECIDED)
                .map(ProseSign::of)
                .orElseGet(() -> prose.search(criteria.method().judge(puzzle, criteria.rules()), criteria.limit()));
    }
}
