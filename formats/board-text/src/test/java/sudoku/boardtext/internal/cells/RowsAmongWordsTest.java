package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.text.Span;

/** What could be a row on a line of words. */
class RowsAmongWordsTest {
    private static final Notation NINE = new Notation(Alphabet.numbers(9), "", false);

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "got 53..7.... in 0.25 seconds; 9",
                "got 5 3 None 0 7 1 2 4 6 back; 9",
                "got 534 678 912 back; 9",
                "line 2 34 12 okay; 4",
                "line 7 3 4 1 2 okay; 4",
                "got |5|3| | |7| | | | | back; 9",
                "got 1.3.5.7.9.B.D.FG back; 16"
            })
    void aRowIsOneWordOrAWordForEachCellOrBox(String line, int width) {
        assertThat(RowsAmongWords.on(Span.of(line), NINE)).containsKey(width);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "easy 36 0.12 7",
                "step 2 of 3 and 1 of 4",
                "hard 7 21 345",
                "port 8765",
                "took 0.00 s",
                "after 01:23 or so"
            })
    void unevenNumbersAndValuesPastTheWidthMakeNone(String line) {
        assertThat(RowsAmongWords.on(Span.of(line), NINE)).isEmpty();
    }
}
