package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;
import sudoku.boardtext.internal.text.Span;

/** How much of a word is cells. */
class WordsTest {
    private static int cellsIn(String word) {
        return Words.cellsInRun(Span.of(word), Alphabet.numbers(9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pool-1-thread-4", "daily-2031-05-06-01", "set_9x9_000123", "nodes=585340"})
    void theHyphensAndDigitsOfANameAreNoCells(String name) {
        assertThat(cellsIn(name)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"53--7----", "53xx7xxxx", "xxx-7-xxx", "5_3_7_1__"})
    void theBlanksOfARowMakeNoName(String row) {
        assertThat(cellsIn(row)).isEqualTo(9);
    }

    @Test
    void aBoardThatIsGluedToANameIsStillCells() {
        assertThat(passes("<A>\nsaved daily-mini-2243431221343421 too\n")).isFalse();
    }

    @Test
    void aHyphenatedNameInARecordIsNoSecondBoard() {
        assertThat(read(json("{'name':'weekly-no-12-of-2031-05-06-part-1-of-4-rev-2','puzzle':'<P>','solution':'<A>'}"))
                        .boards())
                .containsExactly(PAIR);
    }

    @Test
    void aHyphenatedNameIsNoStartOfAWrappedBoard() {
        assertThat(Reading.of("1234341221434321\nfrom run-2024-03-12-001\nby hand\n")
                        .boards())
                .containsExactly("1234341221434321");
    }
}
