package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.read.Reading.A;
import static sudoku.adapters.format.read.Reading.B;
import static sudoku.adapters.format.read.Reading.PUZZLE;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    private static final String PAIR = PUZZLE + ">" + A;

    /** P and A stand for a puzzle and its answer. */
    private static Reading read(String template, String... options) {
        return Reading.of(template.replace("<P>", PUZZLE).replace("<A>", A).replace("<B>", B), options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<P>,<A>",
                "<P> <A>",
                "<P>:1:<A>",
                "<P> -> <A>",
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
                "9e107d9d372bb6826bd81d3542a419d6,<A>",
                "123e4567-e89b-12d3-a456-426614174000 <A> 2024-03-05T10:00:00",
                "<A># no space",
                "<A> # its twin: <B>",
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

    @Test
    void aFirstCellThatBecameAHashMakesNoComment() {
        Reading reading = read("<A>\n#" + A.substring(1) + "\n#<A>\n# <A>\n<B>");

        assertThat(reading.boards()).containsExactly(A, "!", B);
        assertThat(reading.errors().get(0)).startsWith("2: row 1, column 1: '#'");
        assertThat(read("1234341221434321\n#234341221434321").boards()).endsWith("!");
        assertThat(read("id,board\n1,<A>\n2,#" + A.substring(1)).errors().get(0))
                .contains("'#'");
    }

    @Test
    void eachKindOfDamageIsNamedWithItsLine() {
        Reading reading = read(
                String.join("\n", "<A>", A.substring(1), A + "1", "O" + A.substring(1), "12345", "5.34679E+80", "<B>"));

        assertThat(reading.boards()).containsExactly(A, "!", "!", "!", "!", "!", B);
        assertThat(reading.errors())
                .containsExactly(
                        "2: 80 cells; a 9x9 board has 81",
                        "3: 82 cells; a 9x9 board has 81",
                        "4: row 1, column 1: 'O' is neither a blank nor a value from 1 to 9",
                        "5: 5 cells; a 9x9 board has 81",
                        "6: '5.34679E+80' is a number that a spreadsheet rounded; format its column as text");
    }

    @Test
    void aRowOfATableIsNeverSkipped() {
        Reading reading =
                read("name,puzzle,solution\nfirst,,\nsecond,<P>,\nthird,<P>,no idea\nfourth,<P>\nlast,<P>,<A>");

        assertThat(reading.errors())
                .containsExactly(
                        "2: puzzle: the board is missing",
                        "3: answer: the board is missing",
                        "4: answer: 'no idea' is not a board",
                        "5: answer: the board is missing");
        assertThat(reading.boards()).endsWith(PAIR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#N/A", "#DIV/0!", "#REF!", "#NAME?"})
    void aSpreadsheetsErrorIsNoComment(String error) {
        assertThat(read("puzzle,solution\n" + error + ",<A>\n<P>,<A>").boards()).containsExactly("!", PAIR);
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
    void aPuzzleNeverPassesInPlaceOfItsMissingAnswer() {
        assertThat(read("<P>,\n".repeat(4) + "<P>,<A>").boards()).containsExactly("!", "!", "!", "!", PAIR);
        assertThat(read("puzzle,solution\n<P>,-1").boards()).containsExactly("!");
        assertThat(read("1..............., 12343412214343").boards()).containsExactly("!");
    }

    @Test
    void aRowWithNoBoardIsReportedWithoutAHeaderToo() {
        assertThat(read("1,N/A,easy\n2,<A>,easy\nthree,,easy").boards()).containsExactly("!", A, "!");
        assertThat(read("easy <A>\nhard .8..").boards()).containsExactly(A, "!");
    }

    @Test
    void aNamedAnswerIsMissedEvenIfNoRecordHasOne() {
        assertThat(read("puzzle,solution\n<P>,\n").errors()).containsExactly("2: answer: the board is missing");
    }

    @Test
    void anIdDoesNotMakeUpForAMissingCell() {
        assertThat(read("1 " + A.substring(1)).boards()).containsExactly("!");
    }

    @Test
    void aLineCutOffAfterItsHashIsReported() {
        assertThat(read("a8abfa4addb0 <A> 1.3\nf472c7c95f81 12345").boards()).containsExactly(A, "!");
    }

    @Test
    void aSecondBoardOnOneLineOfManyIsReportedThere() {
        assertThat(read("<A>\n".repeat(5) + "<A> <B>\n<B>").boards()).containsExactly(A, A, A, A, A, "!", B);
    }

    @Test
    void aBoardInAnotherNotationIsReportedAndNotSkipped() {
        String dashes = PUZZLE.replace('.', '-');

        assertThat(read("<A>\n" + dashes + "\n" + "123456789ABCDEFG".repeat(16) + "\n<B>")
                        .boards())
                .containsExactly(A, "!", "!", B);
    }

    @Test
    void aStrayQuoteSwallowsNoRecord() {
        Reading reading = read("id,note,board\n1,\"oops,<A>\n2,fine,<B>\n3,five\",<A>\n4,\"open,<B>\n");

        assertThat(reading.boards()).containsExactly(A, B, A, B);
    }

    @Test
    void quotedFieldsSpanLinesThroughoutALongFile() {
        Reading reading = read("note,board\n" + "\"one,\ntwo \"\"2\"\"\n\",<A>\n".repeat(9000));

        assertThat(reading.boards()).isEqualTo(Collections.nCopies(9000, A));
        assertThat(reading.lines()).startsWith(2L, 5L).endsWith(26_999L);
    }

    @Test
    void everyByteInALongFileIsReadAsInAShortOne() {
        for (char c = 0; c < 256; c++) {
            String line = PUZZLE.substring(0, 40) + c + PUZZLE.substring(41);
            List<String> alone = read("<A>\n<A>\n" + line).boards();

            assertThat(read("<A>\n".repeat(40) + line + "\n<A>".repeat(2))
                            .boards()
                            .subList(38, 38 + alone.size()))
                    .isEqualTo(alone);
            assertThat(alone.get(2).equals("!")).as("byte %d", (int) c).isEqualTo("0123456789._xX*?".indexOf(c) < 0);
        }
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
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessage("no board found");
    }
}
