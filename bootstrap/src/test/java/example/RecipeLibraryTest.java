package example;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Conflict;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

class RecipeLibraryTest {
    @Test
    void aBoardIsCheckedWithNoInjector() {
        CheckSudoku sudoku = new SudokuChecker();
        Board board = Board.of(new int[][] {{1, 0, 0, 1}, {0, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 3, 0}});

        Checked report = sudoku.check(Submission.of(board), Criteria.of(Rules.classic(4)));

        assertThat(report.passed()).isFalse();
        assertThat(report.verdict().unitsValid(Unit.ROW)).containsExactly(false, true, true, true);
        Conflict conflict = report.verdict().conflicts().get(0);
        assertThat(conflict.cells()).containsExactly(new Cell(1, 1), new Cell(1, 4));
    }
}
