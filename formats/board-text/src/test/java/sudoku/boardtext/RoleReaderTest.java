package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fields beside a board are passed over only if they hold no board and promise none. */
class RoleReaderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void aKeyThatFirstAppearsLateIsHeldToTheSameRule(int before) {
        Reading reading = read(json("{'puzzle':'<P>'}\n".repeat(before) + "{'puzzle':'<P>','reply':'stuck'}\n"));

        assertThat(reading.boards()).hasSize(before + 1).endsWith("!");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void aSecondHeaderThatAddsAnAnswerIsHeldToTheSameRule(int before) {
        assertThat(passes("n,quiz\n" + "1,<P>\n".repeat(before) + "n,quiz,answer\n2,<P>,\n"))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':'<A>','note':'at first I had <X> here'}",
                "{'board':'<X>','board':'<A>'}",
                "{'note':'compare <X>','boards':['<A>','<A>','<A>']}",
                "{'board':'<A>'} /* <X> */",
                "board,note\n<A>,fine\n<A>,at first I had <X> here\n",
                "<A> # was <X>\n"
            })
    void aBoardInANoteIsNotPassedOver(String text) {
        assertThat(passes(json(text))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'I could not'", "null", "''"})
    void aPuzzleInALineOfJsonAmongPlainBoardsDoesNotPassForItsAnswer(String answer) {
        assertThat(read(json("<A>\n{'puzzle': '<P>', 'answer': " + answer + "}"))
                        .boards())
                .containsExactly(A, "!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"King", "id4"})
    void aDamagedBoardIsNotPassedOverForTheKeyThatItStandsUnder(String key) {
        String boards = "{'Ann':'<A>','Bo':'<A>','Cy':'<B>','" + key + "':'" + A.substring(1) + "'}";

        assertThat(read(json(boards)).errors()).anyMatch(error -> error.contains("80 cells"));
    }

    @Test
    void theKeysOfOneLineDoNotMoveTheBoardsOfOthers() {
        assertThat(read("<A>\nINFO loaded puzzle=<B>").boards()).containsExactly(A, B);
        assertThat(read("INFO loaded puzzle=<B>\n<A>\n<A>").boards()).containsExactly(B, A, A);
    }

    @Test
    void anAnswerOfSeparatedCellsMayFollowAPackedPuzzle() {
        assertThat(passes("<P> " + String.join(" ", A.split("")))).isTrue();
        assertThat(passes("<P> " + String.join(" ", B.split("")))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", ",", "\t"})
    void idsRatingsAndNotesArePassedOverButNoBoardAmongThem(String delimiter) {
        List<String> notes = List.of(
                "a8abfa4addb0",
                "2031-05-06T17:08:09Z",
                "puzzles4_forum_hardest_1905",
                "0f8fad5b-d9cb-469f-a165-70867728950e");
        List<String> boards =
                List.of("<X>", "1134341221434321", "1134 3412 2143 4321", "5.34679E+80", A.substring(0, 40));
        String usual = String.join(delimiter, "7", "<A>", "2.5\n").repeat(8);

        assertThat(notes).allMatch(note -> passes(usual + String.join(delimiter, note, "<A>", note)));
        assertThat(boards).noneMatch(board -> passes(usual + String.join(delimiter, board, "<A>", "2.5")));
        assertThat(boards).noneMatch(board -> passes(usual + String.join(delimiter, "7", "<A>", board)));
    }

    @Test
    void aBoardMayFollowAnIdThatTheHeaderDoesNotName() {
        assertThat(read("board\n<A>\n7 <B>\nlevel=3 <B>\n<A>").boards()).containsExactly(A, B, B, A);
    }
}
