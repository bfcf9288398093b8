package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.rows;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Whether a JSON value is one board, a damaged one or several. */
class NodeScannerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "10",
                "-3",
                "2.5",
                "true",
                "4294967297",
                "1.0000000000000000001",
                "1e999999999",
                "[1]",
                "{}",
                "\"11\""
            })
    void aValueThatIsNoCellIsNamedWithItsPlace(String value) {
        Reading reading = Reading.of("[" + rows(A).replaceFirst("1", value) + ",\n" + rows(B) + "]");

        assertThat(reading.boards()).containsExactly("!", B);
        assertThat(reading.errors().get(0)).startsWith("1: row 1, column 1: '");
    }

    @Test
    void aLongRowDoesNotMakeUpForAShortOne() {
        assertThat(Reading.of(rows(A).replaceFirst("9],\\[4,", "9,4],[")).errors())
                .containsExactly("1: row 1 has 10 cells; a 9x9 board has 9 in a row");
    }

    @Test
    void sixteenRowsOfSixteenAreOneBoardUnlessTheyAreFull4x4Ones() {
        String small = "1234341221434321";

        assertThat(Reading.of(rows("11" + ".".repeat(254))).boards()).containsExactly("11" + ".".repeat(254));
        assertThat(Reading.of(rows(small.repeat(16))).boards()).isEqualTo(Collections.nCopies(16, small));
    }

    @Test
    void aStringMayHoldAGridAndANumberABoard() {
        assertThat(Reading.of("{\"board\":\"" + Reading.grid(A, " ").replace("\n", "\\n") + "\"}")
                        .boards())
                .containsExactly(A);
        assertThat(Reading.of("{\"board\":" + A + "}").boards()).containsExactly(A);
    }

    @Test
    void aFieldOfSeveralBoardsIsRefusedAsSuch() {
        assertThat(Reading.read("{'puzzle': ['<P>', '<P>', '<P>'], 'solution': ['<A>', '<A>', '<A>']}")
                        .errors())
                .singleElement()
                .asString()
                .contains("several boards");
    }
}
