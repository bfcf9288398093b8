package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.application.Attempt;
import sudoku.application.Criteria;
import sudoku.application.GradeAnswers;
import sudoku.application.Graded;
import sudoku.application.SudokuChecker;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Grade;
import sudoku.domain.Rules;

class RecipeUseCaseTest {
    @Test
    void anAttemptIsGradedWithNoAdapter() {
        GradeAnswers grader = GradeAnswers.through(new SudokuChecker());
        Board puzzle = Board.parse("12...4.2..4.4..1");
        Attempt<String> attempt = new Attempt.Answered<>("game 7", puzzle, Board.parse("123..4.23.4.4..1"));

        Graded<String> report = grader.grade(attempt, Criteria.of(Rules.classic(4)));

        assertThat(report.label()).isEqualTo("game 7");
        assertThat(report.marking().grade()).isEqualTo(Grade.WRONG);
        assertThat(report.marking().wrongCells()).hasValue(List.of(new Cell(3, 1)));
    }
}
