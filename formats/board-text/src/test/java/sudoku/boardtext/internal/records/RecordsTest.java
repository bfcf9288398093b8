package sudoku.boardtext.internal.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.read;

import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

class RecordsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<P>,<A>",
                "<P> <A>",
                "<P>:1:<A>",
                "<P> -> <A>",
                "solution,initial_board\n<A>,<P>",
                "Solution,Puzzle,Givens\n<A>,<P>,27,",
                "\"solution\" \"puzzle\"\n\"1\" \"<A>\" \"<P>\"",
                "question,answer,method\n<P>,<A>,by hidden singles",
                "[[\"<P>\", \"<A>\"]]",
                "{\"columns\":[\"id\",\"solution\",\"puzzle\"],\"index\":[0],\"data\":[[7,\"<A>\",\"<P>\"]]}",
                "{\"reply\":{\"grids\":[{\"value\":\"<P>\",\"solution\":\"<A>\"}],\"results\":1}}",
                "pairs = [('<P>', '<A>')]",
                "game = {'puzzle': '<P>', 'solution': '<A>'}",
                "quizzes,solutions\n<P>,<A>\n",
                "Solution\tPuzzle\n<A>\t<P>\n",
                "solution puzzle\n<A> <P>\n",
                "# answer,question\n<A>,<P>\n",
                "#,modelAnswer,puzzle_text\n1,<A>,<P>\n",
                "\"Board\"; \"Clues\"\n\"<A>\"; \"<P>\"\n",
                "sep=;\nMy puzzles, May\n\nid;answer;puzzle;\n;;;\n7;<A>;<P>;\n;;;\n",
                "puzzle,clues,solution,time\n<P>,27,<A>,1700000000000\n",
                ",0,1\n0,<P>,<A>\n",
                "{\"answer\":\"<A>\",\"Puzzle\":\"<P>\",\"id\":1234567890123}"
            })
    void twoBoardsInARecordAreAPuzzleAndItsAnswer(String text) {
        assertThat(read(text).boards()).containsExactly(PAIR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "puzzle,solutions\n<A>,1",
                "puzzle,board\n17,<A>",
                "puzzle,has_solution,solution_time\n<A>,yes,",
                "{\"board\":\"<A>\",\"output\":\"json\"}",
                "9e107d9d372bb6826bd81d3542a419d6,<A>",
                "123e4567-e89b-12d3-a456-426614174000 <A> 2024-03-05T10:00:00",
                "<A># no space",
                "<A> # its twin is number 12",
                "\"<A>\"",
                "puzzles = [\n  '<A>',\n]",
                "1\n<A>\n____________________\n",
                "{\"puzzle\":null,\"board\":\"<A>\"}"
            })
    void idsCountsAndNotesAreNoBoards(String text) {
        assertThat(read(text).boards()).containsExactly(A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boards = ['<A>', '<B>']",
                "const boards = [\"<A>\",\"<B>\"];\ncheck(boards);",
                "String[] boards = {\"<A>\", \"<B>\"};",
                "var boards = new String[] {\"<A>\", \"<B>\"};",
                "var boards = List.of(\"<A>\", \"<B>\");"
            })
    void aListInSourceCodeHoldsBoardsAndNoPair(String code) {
        assertThat(read(code).boards()).containsExactly(A, B);
        assertThat(read(code.replaceFirst("(.)<A>.", "$0, $1" + A.substring(1) + "$1"))
                        .boards())
                .containsExactly(A, "!", B);
        assertThat(read(code.replace("<A>", "1234341221434321").replace("<B>", "1..............2"))
                        .boards())
                .containsExactly("1234341221434321", "1..............2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Daily #2 <B>", "https://example.org/s <B>"})
    void aNameBeforeABoardIsNoComment(String line) {
        assertThat(read("easy <A>\n" + line).boards()).containsExactly(A, B);
    }

    @Test
    void aHashThatIsMostlyDigitsIsNoSecondBoard() {
        assertThat(read("9e107d9d372bb6826bd81d3542a419d6,<A>\n12345678901234567890123456789a12,<B>")
                        .boards())
                .containsExactly(A, B);
        assertThat(read("{\"id\":\"550e8400-e29b-41d4-a716-446655440000\",\"board\":\"<A>\"}")
                        .boards())
                .containsExactly(A);
    }

    @Test
    void quotedFieldsSpanLinesThroughoutALongFile() {
        Reading reading = read("note,board\n" + "\"one,\ntwo \"\"2\"\"\n\",<A>\n".repeat(9000));

        assertThat(reading.boards()).isEqualTo(Collections.nCopies(9000, A));
        assertThat(reading.lines()).startsWith(2L, 5L).endsWith(26_999L);
    }

    @Test
    void aRecordAsLongAsALargerBoardIsNotOne() {
        String six = "123456".repeat(6);

        assertThat(read("\"1\",\"" + six + "\",\"" + six + "\"").boards()).containsExactly(six + ">" + six);
    }

    @ParameterizedTest
    @ValueSource(strings = {"served 10.0.117.160 just now", "06.05.2031 17:08:09 INFO done", "elapsed=123456"})
    void amongBoardsThatStandAloneWordsWithALongNumberAreANote(String note) {
        assertThat(Reading.read("<A>\n" + note + "\n<B>\n").boards()).containsExactly(Reading.A, Reading.B);
    }

    @Test
    void aBoardThatIsCutShortUnderItsKeyIsReported() {
        assertThat(Reading.read("board=<A>\nboard=1234567").boards()).containsExactly(Reading.A, "!");
    }

    @Test
    void countsTheLinesThatItSkips() {
        Reading reading = read("# mine\npuzzle,solution\n<P>,<A>\n\nThe second half\n\uFEFFpuzzle,solution\n<P>,<A>\n");

        assertThat(reading.lines()).containsExactly(3L, 7L);
        assertThat(reading.skippedLines()).isEqualTo(5);
    }

    @Test
    void findsBoardsAfterMoreProseThanAHeadHolds() {
        Reading reading = read("Some words about the licence.\n".repeat(10_000) + "<A>\n");

        assertThat(reading.lines()).containsExactly(10_001L);
        assertThat(reading.skippedLines()).isEqualTo(10_000);
    }

    @Test
    void fieldsAreChosenByNameOrPosition() {
        String table = "puzzle,solution,Result\n<P>,<B>,<A>\n";

        assertThat(read(table, "field", "result", "puzzle-field", "1").boards()).containsExactly(PAIR);
        assertThat(read(table, "field", "2").boards()).containsExactly(B);
        assertThat(read("<A>,<P>", "puzzle-field", "2").boards()).containsExactly(PAIR);
        assertThatThrownBy(() -> read(table)).hasMessageContaining("3 boards").hasMessageContaining("--field");
        assertThatThrownBy(() -> read(table, "field", "outcome")).hasMessageContaining("no field 'outcome'");
        assertThatThrownBy(() -> read(table, "field", "4")).hasMessageContaining("no field '4'");
    }

    @Test
    void cellsInColumnsMayHaveAHeaderAndAnIndex() {
        String names = IntStream.range(0, 81).mapToObj(Integer::toString).collect(Collectors.joining(","));
        String cells = String.join(",", A.split("", -1)).replaceAll(",$", "");

        assertThat(read(names + "\n" + cells).boards()).containsExactly(A);
        assertThat(read("c" + names.replace(",", ",c") + ",\n" + cells + ",").boards())
                .containsExactly(A);
        assertThat(read("," + names + "\n0," + cells + "\n1," + cells).boards()).containsExactly(A, A);
    }

    @Test
    void sixteenCellsAreA4x4BoardUnlessTheFileHasLargerOnes() {
        assertThat(read("1234341221434321").boards()).containsExactly("1234341221434321");
        assertThat(read("123434122143432").errors()).containsExactly("1: 15 cells; a 4x4 board has 16");
        assertThat(read("1234341221434325").errors()).singleElement().asString().contains("'5'");
        assertThat(read("1234341221434321\n<A>").boards()).containsExactly("!", A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\n\n", "Dear all,\nthe 3 puzzles follow.", "# only\n", "puzzle,solution\n", "[]", "42"})
    void anInputWithNoBoardIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Reading.Refusal.class).hasMessage("no board found");
    }
}
