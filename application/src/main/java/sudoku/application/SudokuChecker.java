package sudoku.application;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Verdict;

/** The use case behind {@link CheckSudoku}. Thread-safe. */
public final class SudokuChecker implements CheckSudoku {
    /** Keeps no state. */
    public SudokuChecker() {}

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        Requirement requirement = criteria.requirementFor(submission);
        Board puzzle = submission.puzzle();
        Verdict verdict = criteria.method().judge(submission.board(), criteria.rules());
        Optional<List<ChangedGiven>> changed = Optional.ofNullable(puzzle).map(verdict.board()::changedGivens);
        Optional<Solutions> solutions =
                requirement.searches() ? Optional.of(solutions(verdict, puzzle, criteria)) : Optional.empty();
        return new Checked(submission.line(), verdict, requirement, solutions, changed);
    }

    /** Any full answer has just one completion, so for a board that fits its puzzle, unique is asked of the puzzle. */
    private static Solutions solutions(Verdict verdict, @Nullable Board puzzle, Criteria criteria) {
        Solutions own = Solutions.of(verdict);
        if (puzzle == null || criteria.requirement() != Requirement.UNIQUE) {
            return own;
        }
        boolean completable = own.count() == Count.UNIQUE || own.count() == Count.MULTIPLE;
        boolean fits = completable && verdict.board().changedGivens(puzzle).isEmpty();
        return fits ? Solutions.of(criteria.method().judge(puzzle, criteria.rules())) : own;
    }
}
