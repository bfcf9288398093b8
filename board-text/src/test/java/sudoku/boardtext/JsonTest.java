package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.json;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static String rows(String board) {
        return "[[" + Reading.grid(board.replace('.', '0'), ",").strip().replace("\n", "],[") + "]]";
    }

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

    @ParameterizedTest
    @ValueSource(strings = {"null", "[]", "\"sorry\"", "7", "{}"})
    void anElementThatIsNoBoardLosesNoOther(String element) {
        assertThat(Reading.of("[" + element + "," + rows(A) + "," + element + "]")
                        .boards())
                .containsExactly("!", A, "!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", [[1,2", " oops]", ",\n}"})
    void brokenSyntaxEndsTheInputAfterTheBoardsBeforeIt(String end) {
        Reading reading = Reading.of("[" + rows(A) + ",\n" + rows(B) + end);

        assertThat(reading.boards()).containsExactly(A, B, "!");
        assertThat(reading.errors().get(0)).contains("broken JSON").doesNotContain("Feature", "Source", "`");
    }

    @Test
    void anObjectThatLacksTheOthersAnswerIsReported() {
        Reading reading = Reading.of(
                "{\"puzzle\":" + rows(PUZZLE) + ",\"answer\":\"" + A + "\"}\n\n{\"puzzle\":" + rows(PUZZLE) + "}");

        assertThat(reading.boards()).containsExactly(PUZZLE + ">" + A, "!");
        assertThat(reading.errors()).containsExactly("3: answer: the board is missing");
        assertThat(reading.skippedLines()).isEqualTo(1);
    }

    @Test
    void aDamagedPuzzleIsNotIgnored() {
        assertThat(Reading.of("{\"puzzle\":[[1,2]],\"board\":" + rows(A) + "}").boards())
                .containsExactly("!");
    }

    @Test
    void boardsNestedBesideTheBoardAreNotPassedOver() {
        assertThat(Reading.of("{\"puzzle\":\"" + PUZZLE + "\",\"tries\":[\"" + A + "\",\"" + B + "\"]}")
                        .boards())
                .containsExactly("!");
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
    void objectsBelowATitleOrInAMarkdownFenceStayRecords() {
        Reading reading = Reading.of(
                "My answers:\r\n```json\r\n{\"puzzle\":" + rows(PUZZLE) + ",\"answer\":" + rows(A) + "}\r\n```\r\n");

        assertThat(reading.boards()).containsExactly(PUZZLE + ">" + A);
        assertThat(reading.lines()).containsExactly(3L);
    }

    @Test
    void aFencedListOfTwoBoardsIsNoPair() {
        assertThat(Reading.of("```json\n[\"" + A + "\",\"" + B + "\"]\n```").boards())
                .containsExactly(A, B);
    }

    @Test
    void eachBoardOfAnInnerListHasItsOwnLine() {
        String boards = "[\n\"" + A + "\",\n\n" + rows(B).replace("],", "],\n") + ",\n" + rows(A) + "]";

        assertThat(Reading.of("{\"n\": 3,\n\"boards\": " + boards + "}").lines())
                .containsExactly(3L, 5L, 14L);
        assertThat(Reading.of("[" + boards + "]").lines()).containsExactly(2L, 4L, 13L);
        assertThat(Reading.of("{\"games\": [\n{\n\"board\": \"" + A + "\"},\n{\"board\": 7}]}")
                        .lines())
                .containsExactly(2L, 4L);
    }

    @Test
    void aBacktickIsAFenceOnlyAtTheStartOfALine() {
        assertThat(Reading.of("[" + rows(A) + ", \"`no`\"]\n  ```").errors())
                .containsExactly("1: '`no`' is not a board");
    }

    @Test
    void aFieldOfSeveralBoardsIsRefusedAsSuch() {
        assertThat(Reading.read("{'puzzle': ['<P>', '<P>', '<P>'], 'solution': ['<A>', '<A>', '<A>']}")
                        .errors())
                .singleElement()
                .asString()
                .contains("several boards");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle': {'grid': '<P>'}, 'output': null}",
                "{'quizzes': {'0': '<P>'}, 'solutions': {'0': '<A>'}}"
            })
    void anObjectThatIsMoreThanAWrapperIsRefused(String text) {
        assertThat(Reading.read(text).boards()).containsExactly("!");
    }

    @Test
    void aListInARecordDoesNotHideItsDamagedBoard() {
        assertThat(Reading.of("{\"board\":[[1,2]],\"history\":[" + rows(A) + "," + rows(B) + "]}")
                        .boards())
                .containsExactly("!");
    }

    @Test
    void pythonsDictionariesAndCommentsAreRead() {
        assertThat(Reading.of("# mine\n{'board': '" + A + "', 'score': NaN,}").lines())
                .containsExactly(2L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':'<A>','<X>':true}",
                "{'puzzle':'<P>','result':{'answer':'I give up'}}",
                "{'puzzle':'<P>','tries':[{'response':'no idea'}]}",
                "{'board':'<A>','rules':{'antiknight':true}}",
                "{'antiknight':true,'boards':['<A>','<A>']}",
                "{'puzzles':['<P>','<P>'],'answers':['<A>','<A>']}"
            })
    void whatStandsBesideARecordIsNotPassedOver(String text) {
        assertThat(Reading.passes(json(text))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'answers':['<A>'] | one object for each pair",
                "'answers':[] | one object for each pair",
                "'antiking':true | 'antiking' is not checked",
                "'r1':'1134','r2':'3412','r3':'2143','r4':'4321' | put the board in one field"
            })
    void whatFollowsAListThatIsTooLongToHoldIsNotPassedOver(String members, String cause) {
        String text = "{'puzzles':[" + "'<P>',\n".repeat(15_000) + "'<P>']," + members + "}";

        assertThat(Reading.read(json(text)).errors()).singleElement().asString().contains(cause);
    }

    @Test
    void aRuleBetweenLongListsHoldsForTheRecordsAfterIt() {
        String records = "{'board':'<A>'},\n".repeat(15_000);
        String text = "{'classic':[" + records + "],'antiking':true,'variants':[{'board':'<A>'}]}";

        assertThat(Reading.read(json(text)).boards()).endsWith(A, "!", "!");
    }
}
