package sudoku.boardtext.internal.grids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Lone numbers above a grid. */
class BoxShapesTest {
    private static final String BOARD = "123456456123231564564231312645645312";
    private static final String GRID = Reading.grid(BOARD, " ");

    @ParameterizedTest
    @ValueSource(strings = {"3\n2\n", "My puzzle\n3\n2\n\n", "6\n3\n2\n"})
    void numbersThatStateOtherBoxesRefuseTheInput(String above) {
        assertThatThrownBy(() -> Reading.of(above + GRID + "\n" + GRID)).hasMessageContaining("--box 3x2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2\n3\n", "6\n1\n", "3\n3\n", "3\n"})
    void otherNumbersAreSkipped(String above) {
        assertThat(Reading.of(above + GRID).boards()).containsExactly(BOARD);
    }

    @Test
    void theOptionSettlesIt() {
        assertThat(Reading.of("3\n2\n" + GRID, "box", "3x2").boards()).containsExactly(BOARD);
    }

    @Test
    void pastTheHeadTheyEndTheReadingAfterTheGridsBeforeThem() {
        Reading reading = Reading.of((GRID + "\n").repeat(2000) + "3\n2\n" + GRID);

        assertThat(reading.boards()).hasSize(2001).endsWith(BOARD, "!");
        assertThat(reading.errors())
                .singleElement()
                .asString()
                .startsWith("14001: ")
                .contains("--box 3x2");
    }
}
