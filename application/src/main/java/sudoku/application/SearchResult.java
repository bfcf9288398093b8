package sudoku.application;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;
import sudoku.domain.Contradiction;
import sudoku.domain.Redundancy;
import sudoku.domain.Selection;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Verdict;

/**
 * What the search for a {@link Requirement} found. Immutable.
 *
 * @param board whose solutions were counted: the board that was checked, or its puzzle
 * @param solutions how many it has
 * @param contradiction cells and clues that cannot hold together; present for a valid board with no solution, if the
 *     criteria ask why
 * @param redundant the givens and clues that it could do without; present under {@link Requirement#MINIMAL} if it has
 *     one solution
 */
public record SearchResult(
        Board board, Solutions solutions, Optional<Selection> contradiction, Optional<Selection> redundant) {
    static SearchResult of(Verdict verdict, @Nullable Board puzzle, Criteria criteria) {
        Verdict counted = verdict;
        Solutions solutions = Solutions.of(verdict, criteria.limit());
        // Any full answer has just one completion, so for a board that fits its puzzle, uniqueness is the puzzle's.
        if (puzzle != null && criteria.requirement() != Requirement.SOLVABLE && fits(verdict, solutions, puzzle)) {
            counted = criteria.method().judge(puzzle, criteria.rules());
            solutions = Solutions.of(counted, criteria.limit());
        }

        Optional<Selection> contradiction = Optional.empty();
        Optional<Selection> redundant = Optional.empty();
        if (solutions.count() == Count.NONE && counted.valid() && criteria.findsContradictions()) {
            contradiction = Optional.of(Contradiction.of(counted, criteria.limit()));
        } else if (solutions.count() == Count.UNIQUE && criteria.requirement() == Requirement.MINIMAL) {
            redundant = Redundancy.of(counted, criteria.limit());
            solutions = redundant.isPresent() ? solutions : new Solutions(Count.UNDECIDED, List.of());
        }
        return new SearchResult(counted.board(), solutions, contradiction, redundant);
    }

    private static boolean fits(Verdict verdict, Solutions own, Board puzzle) {
        boolean completable = own.count() == Count.UNIQUE || own.count() == Count.MULTIPLE;
        return completable && verdict.board().changedGivens(puzzle).isEmpty();
    }
}
