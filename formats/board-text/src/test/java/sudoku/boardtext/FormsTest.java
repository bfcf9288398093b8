package sudoku.boardtext;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Blanks, surroundings and collections as other programs write them. */
class FormsTest {
    private static String written(Layout layout, String blank) {
        return layout.write(List.of(grid(PUZZLE, " ")
                .lines()
                .map(row -> List.of(row.replace(".", blank).split(" ")))
                .toList()));
    }

    @ParameterizedTest
    @EnumSource(names = {"LINES", "PACKED_GRID", "ASCII_FRAME", "PACKED_BOXES", "CSV_GRID", "JSON_ROWS"})
    void aDashIsABlank(Layout layout) {
        assertThat(Reading.of(written(layout, "-")).boards()).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPACED_LINE", "CSV_GRID", "PYTHON", "NUMPY", "JSON_FLAT"})
    void minusOneIsABlank(Layout layout) {
        assertThat(Reading.of(written(layout, "-1")).boards()).containsExactly(PUZZLE);
    }

    @Test
    void aTablesRowOfDashesIsBlanksAndNoFrame() {
        String rest = A.substring(18);

        assertThat(Reading.of(grid(A.substring(0, 9) + "-".repeat(9) + rest, ","))
                        .boards())
                .containsExactly(A.substring(0, 9) + ".".repeat(9) + rest);
    }

    @Test
    void anEllipsisIsThreeBlanksAndAFullWidthDigitItsValue() {
        assertThat(Reading.of("１" + "…".repeat(26) + ".２").boards()).containsExactly("1" + ".".repeat(79) + "2");
    }

    @Test
    void aPrintedArrayMayHaveSpacesThatDoNotBreak() {
        assertThat(Reading.of(written(Layout.NUMPY_FLAT, "0").replace(' ', '\u00a0'))
                        .boards())
                .containsExactly(PUZZLE);
    }

    @Test
    void twoCarriageReturnsAndALineFeedEndOneLine() {
        Reading reading = Reading.of((grid(A, ",") + ",,,,,,,,\n" + grid(B, ",")).replace("\n", "\r\r\n"));

        assertThat(reading.boards()).containsExactly(A, B);
        assertThat(reading.lines()).containsExactly(1L, 11L);
    }

    @Test
    void thePackedRowsOfA6x6GridAreNoCounts() {
        String board = "123456456123231564564231312645645312";

        assertThat(Reading.of(grid(board, "")).boards()).containsExactly(board);
    }

    @Test
    void aShortRowOfFloatsIsNotReadAsValuesAndBlanks() {
        String text = "array([[1., 2., 3., 4.],\n [3., 4.],\n [2., 1., 4., 3.],\n [4., 3., 2., 1.]])";

        assertThat(Reading.of(text).boards()).containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://puzzles.example/v2/solve?grid=%s&steps=10",
                "2031-05-06 07:08:09 DEBUG worker=3 grid=%s elapsed=41ms",
                "17,=\"%s\"",
                "INSERT INTO games VALUES (17, '%s');"
            })
    void aBoardIsFoundInALinkALogAFormulaOrAStatement(String line) {
        assertThat(Reading.of(line.formatted(PUZZLE) + "\n" + line.formatted(B)).boards())
                .containsExactly(PUZZLE, B);
    }

    @Test
    void theQuestionMarkAfterABoardInALinkIsNoBlank() {
        assertThat(read("https://puzzles.example/play/<A>?level=2").boards()).containsExactly(A);
    }

    @Test
    void aPrintedPythonDictIsARecord() {
        String rows = written(Layout.PYTHON_ON_A_LINE, "None").substring("b = ".length());

        assertThat(Reading.of("{'done': False, 'grid': " + rows.strip() + ", 'by': None}")
                        .boards())
                .containsExactly(PUZZLE);
    }

    @Test
    void moreThanTwoBoardsUnderKeysThatNameNoRoleAreACollection() {
        assertThat(read(json("{'grids':{'mon':'<P>','tue':'<A>','wed':'<B>'}}")).boards())
                .containsExactly(PUZZLE, A, B);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'mild':[FIRST],'fierce':[SECOND]}",
                "{'accuracy':0.3333333333333333,'settings':{'seed':7},'rows':[FIRST,SECOND]}",
                "{'data':{'pages':[{'items':[FIRST]},{'items':[SECOND]}]}}",
                "{'k17':FIRST,'k18':SECOND}"
            })
    void recordsAreFoundAtAnyDepthInTheirOrder(String shape) {
        String text = shape.replace("FIRST", "{'puzzle':'<P>','answer':'<A>'}")
                .replace("SECOND", "{'puzzle':'<P>','answer':'<B>'}");

        assertThat(read(json(text)).boards()).containsExactly(PAIR, PUZZLE + ">" + B);
    }

    @Test
    void aKeyedRecordWithoutItsBoardIsReported() {
        assertThat(read(json("{'a':{'board':'<A>'},'b':{'board':null},'c':{'board':'<B>'}}"))
                        .boards())
                .containsExactly(A, "!", B);
    }

    @Test
    void aNamedPuzzleIsLookedForInTheObjectsAroundARecord() {
        String text = json("{'games':[{'start':'<P>','moves':[{'state':'<A>'},{'state':'<B>'}]}]}");

        assertThat(read(text, "field", "state", "puzzle-field", "start").boards())
                .containsExactly(PAIR, PUZZLE + ">" + B);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aBrokenLineOfJsonLinesIsOneReport(int broken) {
        String text = IntStream.range(0, 3)
                .mapToObj(i -> i == broken ? "{'grid':'" + B.substring(0, 50) : "{'grid':'<A>'}")
                .collect(joining("\n"));

        Reading reading = read(json(text));

        assertThat(reading.lines()).containsExactly(1L, 2L, 3L);
        assertThat(reading.errors()).singleElement().asString().startsWith((broken + 1) + ": ");
    }

    @Test
    void aHugeExponentInANoteDoesNoHarm() {
        assertThat(read(json("{'grid':'<A>'}\n{'weight':2e8888888888,'grid':'<B>'}"))
                        .boards())
                .containsExactly(A, B);
    }

    @Test
    void nineCandidatesForEachCellAreCalledPencilMarks() {
        assertThat(Reading.complaints("1.3.5.7.9".repeat(81))).contains("pencil");
    }

    @Test
    void aRecordOfTensOfThousandsOfKeysIsRead() {
        String notes =
                IntStream.range(0, 20_000).mapToObj(i -> "'n" + i + "':1,").collect(joining());

        assertThat(read(json("{" + notes + "'grid':'<A>'}")).boards()).containsExactly(A);
    }
}
