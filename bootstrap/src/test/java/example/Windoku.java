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
final class Windoku implements CheckSudoku {
    static final List<List<Cell>> WINDOWS = List.of(window(2, 2), window(2, 6), window(6, 2), window(6, 6));
    static final Rules RULES = Rules.classic(9).with("window", WINDOWS);

    private static List<Cell> window(int top, int left) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            cells.add(new Cell(top + i / 3, left + i % 3));
        }
        return cells;
    }

    /** The last rules that were made, and what for. The boards of one input ask for the same again and again. */
    private record Extended(Rules asked, Rules withWindows) {}

    private final CheckSudoku inner;
    private volatile Extended last = new Extended(Rules.classic(9), RULES);

    Windoku(CheckSudoku inner) {
        this.inner = inner;
    }

    @Override
    public Checked check(Submission submission, Criteria criteria) {
        Rules asked = criteria.rules();
        return inner.check(submission, asked.size() == 9 ? criteria.withRules(withWindows(asked)) : criteria);
    }

    private Rules withWindows(Rules asked) {
        Extended known = last;
        if (!known.asked().equals(asked)) {
            known = new Extended(asked, asked.with("window", WINDOWS));
            last = known;
        }
        return known.withWindows();
    }
}
