package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Measurements are not cells. */
class MeasurementsTest {
    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static void assertIsSkippedBesideLinesAndGrids(String notes) {
        assertThat(read(notes + "<A>\n<B>\n").boards()).as(notes).containsExactly(A, B);
        assertThat(read("<A>\n" + notes).boards()).as(notes).containsExactly(A);
        assertThat(read(grid(A, " ") + notes).boards()).as(notes).containsExactly(A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Finished after 0.004718065261840820 seconds",
                "(7.152557373046875e-06 seconds)",
                "wall=3.141592s",
                "best/mean/worst = 0.218734/1.907215/14.550913 ms",
                "dlx 26 7.84 935543",
                "Dauer: 0,8514357966198319 Sekunden"
            })
    void aDecimalFractionAmongWordsIsOneNumber(String note) {
        assertIsSkippedBesideLinesAndGrids(note + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Grid %d took 0.0%d3 s",
                "round %d: error=0.21%d4 score=0.7%1$d02",
                "| naive | 2%d | 0.%d1 |",
                "10.0.%d1.13%d - - [06/May/2031:17:08:09 +0000] \"GET / HTTP/1.1\" 200 3120",
                "try %d of 9%d took 0.00 s"
            })
    void numbersWithWordsBetweenThemMakeNoRowHoweverManyLinesHaveThem(String format) {
        assertIsSkippedBesideLinesAndGrids(lines(30, at -> String.format(Locale.ROOT, format, at % 10, at % 4)));
    }

    @ParameterizedTest
    @CsvSource({"1000, 1000", "2011, 1", "1893456000, 37", "100000007, 88811177"})
    void aColumnOfCountsYearsOrTimesIsNoGrid(long first, long step) {
        assertIsSkippedBesideLinesAndGrids(lines(12, at -> "reached " + (first + (at - 1) * step) + " so far"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234 1234 1234 1234", "1134 3412 2143 4321", "1.14 34.2 .143 432.", "1100 0000 0000 0000"})
    void theRowsOfAGridWithConflictsAreNoColumnOfNumbers(String rows) {
        assertThat(passes("<A>\n" + rows.replaceAll("(\\S+) ?", "printed $1 here\n")))
                .isFalse();
    }

    @Test
    void aBoardWithOneBlankIsNoFraction() {
        assertThat(Reading.of("tried 1234341.21434321 twice\n").boards()).containsExactly("1234341.21434321");
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.2,11.2,11.1,3412", "10.4,10.4,10.2,3210", "2021,2022,2023,2024"})
    void ratingsInFieldsOfTheirOwnAreNoRows(String ratings) {
        assertThat(read("<A>,batch-00412,anon,98811," + ratings + ",1756\n").boards())
                .containsExactly(A);
    }
}
