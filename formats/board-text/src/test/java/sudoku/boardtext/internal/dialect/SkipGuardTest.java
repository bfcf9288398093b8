package sudoku.boardtext.internal.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.INVALID;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** A line is skipped only if it could not hold a board. */
class SkipGuardTest {
    private static final String SMALL_INVALID = "2243431221343421";
    private static final byte[] GOOD_LINE = (A + "\n").getBytes(UTF_8);

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-32"})
    void aBoardAppendedInAnotherEncodingIsNotSkipped(String charset) {
        assertThat(passes(joined(GOOD_LINE, (INVALID + "\n").getBytes(Charset.forName(charset)))))
                .isFalse();
    }

    @Test
    void gzipAppendedToPlainTextIsNotSkipped() throws IOException {
        assertThat(passes(joined(GOOD_LINE, gzip(INVALID)))).isFalse();
    }

    @Test
    void aBoardAfterZeroBytesIsNotSkipped() {
        assertThat(passes("<A>\n" + "\0".repeat(512) + "<X>\n")).isFalse();
    }

    @Test
    void aBoardInATerminalsColoursIsNotSkipped() {
        assertThat(passes("<A>\n" + INVALID.replaceAll("[1-5]", "\u001b[32m$0\u001b[0m")))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "daily #3 <A>\nweekend-supplement-2031 #4 <X>\n",
                "title,grid\none,<A>\n#2,<X>\n",
                "<A>\nhttps://puzzles.example/?grid=<X>\n",
                "<A>\nI was less sure about <X> than about the one above\n",
                "<A>\n答案<X>完\n"
            })
    void aWholeBoardAmongWordsIsChecked(String text) {
        assertThat(read(text).boards()).containsExactly(A, INVALID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"+", "/", "~", " & ", "\u200b", "</td><td>"})
    void marksBetweenItsCellsDoNotHideABoard(String mark) {
        assertThat(passes("<A>\n" + String.join(mark, INVALID.split("")))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%2C", "%20"})
    void theEscapesOfALinkDoNotHideABoard(String escape) {
        assertThat(passes("<A>\nhttps://puzzles.example/?grid=" + String.join(escape, INVALID.split(""))))
                .isFalse();
    }

    @Test
    void aLineOfMostlyDashesIsABoardAndNoFrame() {
        assertThat(Reading.of("1234341221434321\n2-2-------------\n").boards())
                .containsExactly("1234341221434321", "2.2.............");
    }

    @Test
    void aLineOfMinusOnesIsAnEmptyBoardAndNoFrame() {
        assertThat(Reading.of(String.join(" ", A.split("")) + "\n" + "-1 ".repeat(81))
                        .boards())
                .containsExactly(A, ".".repeat(81));
    }

    @Test
    void aSmallGridBeforeALargeOneIsNoTitle() {
        assertThat(passes(grid(SMALL_INVALID, "") + "\n" + grid(A, ""))).isFalse();
    }

    @Test
    void aSmallGridWithEmptyLinesBetweenItsRowsIsNoRunOfCounts() {
        assertThat(passes(grid(SMALL_INVALID, "").replace("\n", "\n\n") + A)).isFalse();
    }

    @Test
    void aSmallGridInALogIsNotSkipped() {
        assertThat(passes("<A>\n" + grid(SMALL_INVALID, " ").replaceAll("(?m)^", "07:08:09 INFO row ")))
                .isFalse();
    }

    @Test
    void aGridInCommentsAfterJsonLinesIsNotSkipped() {
        assertThat(passes(
                        json("{'board':'<A>'}\n").repeat(2) + grid(INVALID, " ").replaceAll("(?m)^", "// ")))
                .isFalse();
    }

    @Test
    void aLargeGridOfQuotedLettersAndEmptyFieldsIsNotSkipped() {
        StringBuilder text = new StringBuilder("<A>\n");
        for (int row = 0; row < 25; row++) {
            text.append(row == 0 ? "[[" : ",[");
            for (int column = 0; column < 25; column++) {
                boolean filled = (7 * column + 3 * row) % 10 < 3;
                String cell = filled ? Integer.toString((row + column) % 25 + 1, 26) : "";
                text.append(column == 0 ? "'" : ",'")
                        .append(row == 0 && column == 1 ? "1" : cell)
                        .append("'");
            }
            text.append("]\n");
        }

        assertThat(passes(json(text + "]"))).isFalse();
    }

    @Test
    void aLinkThatIsCutOffIsReportedAmongWholeOnes() {
        String link = "https://puzzles.example/sudoku.htm?grid=";

        assertThat(read(link + "<A>\n" + link + B.substring(0, 25)).boards()).containsExactly(A, "!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[$0]", "<td>$0</td>\n", "<td class=\"given\">$0</td>\n"})
    void aBoardWithMarkupAroundEachCellIsNotSkipped(String cell) {
        assertThat(passes(Reading.INVALID.replaceAll("\\d", cell) + "\n" + Reading.grid(A, " ")))
                .isFalse();
    }

    @Test
    void theDigitsOfAnyScriptAreCells() {
        String arabic = B.chars()
                .mapToObj(digit -> Character.toString(digit - '0' + 0x660))
                .collect(Collectors.joining());

        assertThat(read("<A>\n" + arabic).boards()).containsExactly(A, B);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 & & & 1 \\\\ &&& \\\\ &&& \\\\ &&& \\end{array}",
                "b = [[1,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"
            })
    void aNearlyEmptyBoardInAnotherLayoutIsChecked(String line) {
        assertThat(read("1234341221434321\n" + line).boards()).endsWith("1..1............");
    }

    @Test
    void aLineThatStartsWithAHashOutsideATableIsTheOneException() {
        assertThat(read("# <X>\n<A>\n").boards()).containsExactly(A);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Solved 3 of 3 in 0.25 s", "Printed on 2031-05-06, page 12", "https://puzzles.example/471"})
    void wordsWithAFewNumbersAreSkippedAndCounted(String line) {
        assertThat(read(line + "\n<A>\n" + line))
                .returns(2L, Reading::skippedLines)
                .satisfies(reading -> assertThat(reading.boards()).containsExactly(A));
    }

    @Test
    void aTimeStampIsNoDamagedBoard() {
        assertThat(read("2031-05-06T17:08:09Z\n<A>\n").boards()).containsExactly(A);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
