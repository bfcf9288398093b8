package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.text.Span;

/** Which lines are meant as cells. */
class LineClassifierTest {
    private static LineKind kindOf(String line) {
        return new CellScanner(new Notation(Alphabet.numbers(9), "", false)).kindOf(Span.of(line));
    }

    @ParameterizedTest
    @ValueSource(strings = {"53..7....", "5 3 ~ ~ 7 ~ ~ ~ ~", "r1 . . . . 7 . . . .", "53..7..O.", ",,,,,,,,"})
    void aRowIsCellsThoughItIsEmptyLabelledOrDamaged(String line) {
        assertThat(kindOf(line)).isEqualTo(LineKind.CELLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7,,,,,,,,,first attempt", "Monday's puzzle;;;;7;;;;;", "\t\t\t\t7\t\t\t\t\t\tsee below"})
    void aRowsWorthOfFieldsWithAValueIsCellsWhateverStandsBesideThem(String line) {
        assertThat(kindOf(line)).isEqualTo(LineKind.CELLS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"------+-------+------", "|===|===|===|", "*-----------*"})
    void aDrawingIsAFrame(String line) {
        assertThat(kindOf(line)).isEqualTo(LineKind.FRAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Grid 01", "9x9", "2031-05-06", "sat 39 13.092678 4100", "Monday,,,,,,,,"})
    void aTitleADateOrAMeasurementIsWords(String line) {
        assertThat(kindOf(line)).isEqualTo(LineKind.WORDS);
    }
}
