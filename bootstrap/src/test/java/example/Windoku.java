package example;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.domain.Cell;
import sudoku.domain.Rules;

/** Holds every 9×9 board to Windoku's four extra boxes too. */
record Windoku(CheckSudoku inner) implements CheckSudoku {
    static final List<List<Cell>> WINDOWS = List.of(window(2, 2), window(2, 6), window(6, 2), window(6, 6));
    static final Rules RULES = Rules.classic(9).with("window", WINDOWS);

    private static List<Cell> window(int top, int left) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            cells.add(new Cell(top + i / 3, left + i % 3));
        }
        return cells;
    }

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        return inner.check(submission, withWindows(criteria));
    }

    private static Criteria withWindows(Criteria criteria) {
        Rules asked = criteria.rules();
        if (asked.size() != 9) {
            return criteria;
        }
        Rules rules = asked.equals(Rules.classic(9)) ? RULES : asked.with("window", WINDOWS);
        return criteria.withRules(rules);
    }
}
