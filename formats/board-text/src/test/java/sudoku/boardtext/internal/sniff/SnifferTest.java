package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.INVALID;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.read;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Attempts;
import sudoku.boardtext.Reading;
import sudoku.boardtext.internal.dialect.GivenRules;
import sudoku.boardtext.internal.text.Lines;

/** Trials read little of a head, and overlook nothing in it. */
class SnifferTest {
    private static final Options NO_OPTIONS = new Options(
            false,
            "",
            0,
            "",
            0,
            null,
            new GivenRules(false, false),
            false,
            null,
            null,
            List.of(),
            List.of(),
            false,
            false);

    private static final String PROSE = "Nothing on this line is a cell.\n";

    private static String codes(Random random, int count) {
        return random.ints(count, 1000, 9999)
                .mapToObj(code -> code / 100 + "." + code % 100)
                .collect(Collectors.joining(", "));
    }

    /** The work of a decision is in proportion to this. */
    private static long bytesTried(String text) throws IOException {
        Lines lines = new Lines(Reading.stream(text));
        Sniffer.sniff(lines, NO_OPTIONS);
        return lines.sampledBytes();
    }

    @Test
    void aLineOfJsonInAQuotedFieldLeavesATableATable() {
        String table = "prompt,response\n'Solve this. Its source:\n[{''book'': ''one''}]\n<P>',<S>\n";

        assertThat(Attempts.attempts(table)).containsExactly(Attempts.SOLUTION);
    }

    @Test
    void aLongTableOfTextAndNumbersIsTriedOnlyInPart() throws IOException {
        Random random = new Random(1);
        String table = IntStream.range(0, 2000)
                .mapToObj(row -> "город " + row + ",\"река, мост\",\"" + codes(random, 12 + row % 9) + "\"\n")
                .collect(Collectors.joining("", "место,заметки,коды\n", ""));

        assertThat(bytesTried(table)).isLessThan(1_000_000);
    }

    @Test
    void proseIsReadAboutOnceOnTheWayToABoard() throws IOException {
        String text = PROSE.repeat(10_000) + A;

        assertThat(bytesTried(text)).isLessThan(2L * text.length());
    }

    @ParameterizedTest
    @ValueSource(ints = {70, 700, 2700, 2730})
    void aTableOrAGridIsFoundWhereverTheProseEnds(int lines) {
        assertThat(read(PROSE.repeat(lines) + "solution,puzzle\n<A>,<P>\n").boards())
                .containsExactly(PAIR);
        assertThat(read(PROSE.repeat(lines) + grid(A, " ")).boards()).containsExactly(A);
    }

    @Test
    void aGridFarBelowALineThatOnlyRecordsReportIsFound() {
        String text = PROSE.repeat(100) + "cut off at 123456789123456789\n" + PROSE.repeat(1000) + grid(INVALID, " ");

        assertThat(read(text + PROSE + grid(A, " "), "format", "grids").boards())
                .containsExactly(INVALID, A);
    }

    @Test
    void aFirstRecordMayBeLongerThanTheHead() {
        assertThat(read("\"" + PROSE.repeat(4000) + "\",<P>,<A>\n").boards()).containsExactly(PAIR);
    }

    @Test
    void aRunOfLargeGridsThatTheSampleCutsIsNotTakenForSmallBoards() {
        String header = IntStream.range(0, 16).mapToObj(Integer::toString).collect(Collectors.joining(",", "", "\n"));
        String lowRow = "1,2,3,4" + ",0".repeat(12) + "\n";
        String highRow = "16,15,14,13" + ",0".repeat(12) + "\n";

        assertThat(Reading.of((header + lowRow + highRow.repeat(15)).repeat(200)))
                .returns(16, Reading::size)
                .satisfies(reading -> assertThat(reading.entries()).hasSize(200));
    }

    @Test
    void manyLinesOf4x4BoardsBelowACommentAreNoRowsOf16x16Grids() {
        assertThat(Reading.read("# small\n" + "12...4.2..4.4..1\n".repeat(200)).boards())
                .hasSize(200)
                .containsOnly("12...4.2..4.4..1");
    }
}
