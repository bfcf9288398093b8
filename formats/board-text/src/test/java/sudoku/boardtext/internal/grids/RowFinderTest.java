package sudoku.boardtext.internal.grids;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.INVALID;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Which lines are rows, and which are titles. */
class RowFinderTest {
    private static final String EMPTY_ROW = ",,,,,,,,,\n";

    /** In a table with a tenth column for labels. */
    private static String table(String cells) {
        return cells.replaceAll("(.)", "$1,").replaceAll("(.{18})", "$1\n").replace(".", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3\n3\n", "9\n3\n3\n", "3\n\n3\n"})
    void theShapeOfABoxMayStandAboveAGrid(String shape) {
        assertThat(read(shape + grid(A, " ")).boards()).containsExactly(A);
    }

    @Test
    void aBoardWithALineForEachCellIsNoRunOfTitles() {
        assertThat(passes(INVALID.replaceAll("\\d", "$0\n") + grid(A, " "))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"givens = [|%s|];", "givens = [|\n%s|];", "n = 9;\ngivens = [| %s |];\n"})
    void aMiniZincMatrixIsAGrid(String model) {
        String rows = grid(PUZZLE.replace('.', '0'), ", ").strip().replace("\n", "|\n    ");

        assertThat(Reading.of(model.replace("%s", rows)).boards()).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4...4....", "........."})
    void theEmptyRowBelowAGridDoesNotStandInForItsLabelledFirstRow(String first) {
        String rest = table(PUZZLE.substring(9));

        assertThat(Reading.of(table(first).replace("\n", "my first attempt\n") + rest + EMPTY_ROW)
                        .boards())
                .doesNotContain(PUZZLE.substring(9) + ".........")
                .isNotEmpty();
    }

    @Test
    void theEmptyRowAboveAGridDoesNotStandInForItsLabelledLastRow() {
        String rows = table(PUZZLE.substring(0, 72));

        assertThat(Reading.of(EMPTY_ROW + rows + ",,,,,,,,,left to do\n").boards())
                .doesNotContain("........." + PUZZLE.substring(0, 72));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", EMPTY_ROW})
    void aTitleInATablesRowAboveAWholeGridIsSkipped(String between) {
        String one = "Monday" + EMPTY_ROW + table(PUZZLE);

        assertThat(Reading.of(one + between + one).boards()).containsExactly(PUZZLE, PUZZLE);
    }
}
