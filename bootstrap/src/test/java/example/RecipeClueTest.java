package example;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.domain.Condition.machine;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition.Step;
import sudoku.domain.Marking;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;
import sudoku.domain.Verdict;
import sudoku.domain.Violation;

class RecipeClueTest {
    private static final Rules PLAIN = Rules.classic(4);
    private static final Rules CAGED =
            PLAIN.withClues(List.of(productCage(List.of(new Cell(1, 1), new Cell(1, 2)), 6)));
    private static final Board PUZZLE = Board.parse(".2.4" + ".4.2" + "2143" + "4321");

    static Clue productCage(List<Cell> cells, int product) {
        Step<Integer> divide = (index, left, digit) -> left % digit == 0 ? left / digit : null;
        return Clue.of("productcage", "product cage", cells)
                .must("multiply to " + product, machine(cells, product, divide, left -> left == 1));
    }

    @Test
    void aVerdictNamesTheNewKind() {
        Clue cage = productCage(List.of(new Cell(1, 1), new Cell(1, 2)), 6);
        Rules rules = Rules.classic(4).withClues(List.of(cage));

        Verdict verdict = Method.BITMASK.judge(Board.parse("1234341221434321"), rules);

        Violation violation = verdict.violations().get(0);
        assertThat(violation.rule()).isEqualTo("productcage");
        assertThat(violation.sentence()).isEqualTo("product cage at r1c1 r1c2 holds 1 2 but must multiply to 6");
    }

    @Test
    void anUnfinishedBoardBreaksItAsSoonAsNoDigitsFit() {
        assertThat(judge(Board.parse("4" + ".".repeat(15)), CAGED).violations())
                .map(Violation::sentence)
                .containsExactly("product cage at r1c1 r1c2 holds 4 _ and so cannot multiply to 6");
    }

    @Test
    void theSearchKeepsIt() {
        assertThat(Solutions.of(judge(PUZZLE, PLAIN)).count()).isEqualTo(Solutions.Count.MULTIPLE);
        assertThat(Solutions.of(judge(PUZZLE, CAGED)).count()).isEqualTo(Solutions.Count.UNIQUE);
    }

    @Test
    void gradingKeepsIt() {
        Verdict otherSolution = judge(Board.parse("1234341221434321"), CAGED);

        assertThat(Marking.of(otherSolution, PUZZLE).wrongCells())
                .hasValue(List.of(new Cell(1, 1), new Cell(1, 3), new Cell(2, 1), new Cell(2, 3)));
    }

    private static Verdict judge(Board board, Rules rules) {
        return Method.BITMASK.judge(board, rules);
    }
}
