package sudoku.boardtext.internal.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

class DamagedRecordsTest {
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "puzzle,solution\n<P>,\n",
                "Puzzle,Solution,Givens\n<P>,,27,",
                "quizzes,solutions\n<P>,1234567894",
                "puzzle_str,solution_str\n<P>,",
                "{\"puzzle\":\"<P>\",\"modelAnswer\":null}",
                "{\"puzzle\":\"<P>\",\"response\":\"I give up\"}",
                "[[\"<P>\", null]]"
            })
    void aNamedAnswerIsMissedEvenIfNoRecordHasOne(String text) {
        assertThat(read(text).errors()).singleElement().asString().contains("answer: ");
    }

    @Test
    void aReferenceSolutionNeverPassesInPlaceOfAMissingAnswer() {
        assertThatThrownBy(() -> read("puzzle,solution,answer\n<P>,<A>,")).hasMessageContaining("--field");
    }

    @Test
    void aFirstRecordWithNoAnswerDoesNotShiftTheHeader() {
        assertThat(read("puzzle solution\n1 <P>\n2 <P> <A>\n3 <P> <A>").boards())
                .containsExactly("!", PAIR, PAIR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Puzzle 1: "})
    void mostOfASmallBoardIsNoCountOrTitle(String label) {
        assertThat(read(label + "1234341221\n" + label + "1234341221434321").boards())
                .containsExactly("!", "1234341221434321");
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
        String rings = PUZZLE.replace('.', 'o');

        assertThat(read("<A>\n" + rings + "\n" + "123456789ABCDEFG".repeat(16) + "\n<B>")
                        .boards())
                .containsExactly(A, "!", "!", B);
    }

    @Test
    void aStrayQuoteSwallowsNoRecord() {
        Reading reading = read("id,note,board\n1,\"oops,<A>\n2,fine,<B>\n3,five\",<A>\n4,\"open,<B>\n");

        assertThat(reading.boards()).containsExactly(A, B, A, B);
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
            assertThat(alone.get(2).equals("!"))
                    .as("byte %d", (int) c)
                    .isEqualTo("0123456789._xX*?-¹²³".indexOf(c) < 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"@", "+", "#", "'", "□", "2@", "$2", ">2", "2!", "&2"})
    void aMarkAmongSeparatedCellsIsAWrongCell(String cell) {
        String line = "1," + cell + ",3,4,3,4,1,2,2,1,4,3,4,3,2,1";

        assertThat(read(line).errors()).singleElement().asString().contains("row 1, column 2: '" + cell + "'");
        assertThat(read("id,board\n1,\"[" + line + "]\"").boards()).containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3,#", "1;2;3;\"#\"", "(,2,3,4", "1,2/,3,4"})
    void aMarkInARowIsNoCommentBracketOrBar(String row) {
        assertThat(read(row + "\n3,4,1,2\n2,1,4,3\n4,3,2,1").boards()).containsExactly("!");
    }

    @Test
    void aMarkThatPartsAllRowsIsNoDamage() {
        assertThat(read("I got 1234~3412~2143~4321 in the end").boards()).containsExactly("1234341221434321");
        assertThat(read("I got 1234 3412~ 2143 4321 in the end").boards()).containsExactly("!");
    }

    @Test
    void aNumberThatIsLostFromALineOfJsonIsNoBlank() {
        String rows = "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\n";

        assertThat(read(rows + rows.replace("3,4,1", "3,,1") + rows).errors())
                .singleElement()
                .asString()
                .startsWith("2: broken JSON");
    }

    @Test
    void packedPairsAreReadAlikeWhateverStandsBetweenThem() {
        String pairs = "<P>,<A>\n".repeat(3);
        String others = String.join(
                "\n",
                "\ufeff<P>,<A>",
                PUZZLE.replace('.', 'x') + ",<A>",
                "<P>;<A>1",
                "<P>,O" + A.substring(1),
                "solution,puzzle",
                "<A>,<P>");

        assertThat(read("puzzle,solution\n" + pairs + others).boards())
                .containsExactly(PAIR, PAIR, PAIR, PAIR, PAIR, "!", "!", PAIR);
    }
}
