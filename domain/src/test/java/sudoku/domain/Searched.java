package sudoku.domain;

import java.util.List;
import sudoku.domain.search.Budget;
import sudoku.domain.search.Search;

/** What one search came to. */
record Searched(List<Board> solutions, boolean gaveUp, long steps) {
    static Searched of(Rules rules, Board board, int wanted, long stepLimit) {
        Budget steps = Budget.ofSteps(stepLimit, () -> {});
        Search search = rules.search(steps);
        List<Board> solutions = search.solutions(board.values, wanted).stream()
                .map(values -> Board.of(board.size(), values, 0))
                .toList();
        return new Searched(solutions, search.gaveUp(), steps.spent());
    }

    static List<Board> allSolutions(Rules rules, Board board) {
        return of(rules, board, Integer.MAX_VALUE, Long.MAX_VALUE).solutions();
    }
}
