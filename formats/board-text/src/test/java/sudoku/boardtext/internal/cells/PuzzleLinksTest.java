package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.complaints;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** An f-puzzles puzzle among other boards is never skipped. */
class PuzzleLinksTest {
    private static final String DATA = "N4IgAbCdEfGhIjKlMnOpQrStUvWxYz";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "also https://www.f-puzzles.com/?load=" + DATA,
                "https://sudokupad.app/fpuzzles" + DATA,
                DATA,
                "see https://f-puzzles.com/?id=abcdefgh",
                "https://sudokupad.app/shortname",
                "https://tinyurl.com/abcdefgh",
                "{\"size\":4,\"grid\":[[{},{}]],\"killercage\":[{\"cells\":[\"R1C1\"]}]}"
            })
    void aLinkOrDocumentAfterBoardsIsReportedAndTheOthersAreRead(String link) {
        for (String boards : List.of(A + "\n", grid(A, " "), "id,board\n1," + A + "\n")) {
            Reading reading = Reading.of(boards + link + "\n" + boards);

            assertThat(reading.boards()).as(boards).containsExactly(A, "!", A);
        }
        assertThat(complaints(A + "\n" + link)).contains("f-puzzles");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<A> %s\n",
                "<A>\n<B> # %s\n",
                "board,source\n<A>,by hand\n<B>,%s\n",
                "{'board':'<A>'}\n{'board':'<B>','source':'%s'}\n",
                "{'source':'%s','boards':['<A>','<B>','<A>']}"
            })
    void aLinkBesideABoardIsNotPassedOver(String text) {
        assertThat(passes(json(text).replace("%s", "https://f-puzzles.com/?load=" + DATA)))
                .isFalse();
    }

    @Test
    void aDocumentInAFieldIsNotPassedOver() {
        assertThat(passes("rules,board\n\"{\"\"grid\"\": [[{}]]}\",<A>\n")).isFalse();
    }

    @Test
    void theSolutionOfADocumentAfterBoardsIsNotTakenForABoard() {
        String solution = String.join(",", A.split(""));
        String document = "{\"size\":9,\"grid\":[[{},{}]],\"antiking\":true,\"solution\":[" + solution + "]}";

        assertThat(Reading.of(A + "\n" + document).boards()).containsExactly(A, "!");
        assertThat(Reading.of(grid(A, "") + "\n" + document).boards()).containsExactly(A, "!");
    }

    @Test
    void aLinkThatSpellsOutABoardIsThatBoard() {
        assertThat(read("<A>\nhttps://sudokupad.app/<B>\n").boards()).containsExactly(A, B);
    }
}
