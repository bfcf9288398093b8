package sudoku.adapters.format.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.request.Grading.PUZZLE;
import static sudoku.adapters.format.request.Grading.SOLUTION;

import org.junit.jupiter.api.Test;

/** Puzzles in an input of their own, which are paired with the boards by order. */
class PuzzleOrderTest {
    private static final String OTHER = "4321214334121234";

    @Test
    void onePuzzleServesAllBoards() {
        assertThat(Checking.rows(SOLUTION + "\n" + OTHER, "puzzle=" + PUZZLE))
                .map(row -> row.split(",", -1)[2])
                .containsExactly("true", "false");
    }

    @Test
    void damageOnEitherSideKeepsTheOthersInStep() {
        String puzzles = String.join("\n", PUZZLE, "1" + PUZZLE, OTHER);

        assertThat(Checking.rows(String.join("\n", "1" + SOLUTION, SOLUTION, OTHER), "puzzle=" + puzzles))
                .containsExactly(
                        "1,unreadable,false,,,answer: 17 cells; a 4x4 board has 16,",
                        "2,unreadable,false,,,its puzzle on line 2: 17 cells; a 4x4 board has 16,",
                        "3,solved,true,4,,,16");
    }

    @Test
    void aBoardPastTheLastPuzzleIsUnreadable() {
        assertThat(Checking.rows((SOLUTION + "\n").repeat(3), "puzzle=" + PUZZLE + "\n" + PUZZLE))
                .last()
                .asString()
                .contains("no puzzle is left for this board: there are only 2");
    }

    @Test
    void aTableGivesItsPuzzlesOrTheFieldThatIsNamed() {
        String table = "puzzle=puzzle,solution\n" + PUZZLE + "," + OTHER;

        assertThat(Checking.rows(SOLUTION, table)).containsExactly("1,solved,true,4,,,16");
        assertThat(Checking.rows(OTHER, table, "puzzle-field=solution")).containsExactly("1,solved,true,4,,,16");
    }

    @Test
    void aSinglePuzzleMustBeReadable() {
        assertThatThrownBy(() -> Checking.of(SOLUTION, "puzzle=1" + PUZZLE)).hasMessage("17 cells; a 4x4 board has 16");
    }
}
