package sudoku.boardtext;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fields beside a board are passed over only if they hold no board and promise none. */
class OtherFieldsTest {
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

    @Test
    void theKeysOfOneLineDoNotMoveTheBoardsOfOthers() {
        assertThat(read("<A>\nINFO loaded puzzle=<B>").boards()).containsExactly(A, B);
        assertThat(read("INFO loaded puzzle=<B>\n<A>\n<A>").boards()).containsExactly(B, A, A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board,a,b,c,d\n1234341221434321,1134,3412,2143,4321",
                "board,a,b,c,d\n<A>,1134,3412,2143,4321",
                "{'board':'1234341221434321','r1':'1134','r2':'3412','r3':'2143','r4':'4321'}",
                "{'board':'<A>','old':{'r1':'113','r2':'3412','r3':'2143','r4':'4321'}}",
                "{'boards':['<A>'],'old':{'id':3,'r1':[1,1,3,4],'r2':'3412','r3':'2143','r4':'4321'}}"
            })
    void aBoardWithAFieldForEachRowIsNotPassedOver(String text) {
        assertThat(passes(json(text))).isFalse();
    }

    @Test
    void aBoardWithAFieldForEachCellIsNotPassedOver() {
        String cells = String.join(",", ("11" + A.substring(2)).split(""));
        String keyed = IntStream.range(0, 81).mapToObj(at -> "'c" + at + "':1").collect(joining(","));

        assertThat(List.of(
                        "puzzle," + columns(81) + "\n<P>," + cells,
                        "puzzle," + columns(81) + "\n<P>," + cells.replace("5", ""),
                        "id,board\n1,<A>\n2,<A>," + cells,
                        "<A>,1,1,3,4,3,4,1,2,2,1,4,3,4,3,2,1",
                        json("{'puzzle':'<P>'," + keyed + "}")))
                .noneMatch(Reading::passes);
    }

    @Test
    void columnsOfCountsAndEmptyColumnsAreNoCellsOfABoard() {
        assertThat(passes("board," + columns(40) + "\n<A>" + ",1,0".repeat(20))).isTrue();
        assertThat(passes("id,board,level\n1,<A>,3" + ",".repeat(100))).isTrue();
    }

    @Test
    void anAnswerOfSeparatedCellsMayFollowAPackedPuzzle() {
        assertThat(passes("<P> " + String.join(" ", A.split("")))).isTrue();
        assertThat(passes("<P> " + String.join(" ", B.split("")))).isFalse();
    }

    private static String columns(int count) {
        return IntStream.range(0, count).mapToObj(at -> "c" + at).collect(joining(","));
    }

    @Test
    void fourYearsAreNoRowsOfABoard() {
        assertThat(passes(json("{'board':'<A>','seen':{'a':'1999','b':'2005','c':'2018','d':'2019'}}")))
                .isTrue();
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

    @ParameterizedTest
    @ValueSource(strings = {"[[|], [|]]", "((|), (|))", "[['|'], ['|']]"})
    void aListThatRunsPastTheHeaderIsNotPassedOver(String marks) {
        String[] parts = marks.split("\\|", -1);
        String between = marks.contains("'") ? "', '" : ", ";
        String list = Reading.grid(B, between).lines().collect(joining(parts[1], parts[0], parts[2]));

        assertThat(read("id,board,outcome\n1,<A>,None\n2,<A>," + list).boards()).containsExactly(A, "!");
    }

    @Test
    void aBoardMayFollowAnIdThatTheHeaderDoesNotName() {
        assertThat(read("board\n<A>\n7 <B>\nlevel=3 <B>\n<A>").boards()).containsExactly(A, B, B, A);
    }
}
