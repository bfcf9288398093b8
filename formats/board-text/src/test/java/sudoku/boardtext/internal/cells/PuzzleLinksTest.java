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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** A variant puzzle among other boards is never skipped. */
class PuzzleLinksTest {
    private static final String DATA = "N4IgAbCdEfGhIjKlMnOpQrStUvWxYz";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "f-puzzles | also https://www.f-puzzles.com/?load=" + DATA,
                "f-puzzles | https://sudokupad.app/fpuzzles" + DATA,
                "f-puzzles | " + DATA,
                "f-puzzles | {\"size\":4,\"grid\":[[{},{}]],\"killercage\":[{\"cells\":[\"R1C1\"]}]}",
                "SudokuMaker puzzle | https://sudokumaker.app/?puzzle=N4IgZg9g-AbCdEfGhIjKl",
                "SudokuMaker puzzle | N4IgZg9g-" + DATA,
                "SudokuMaker puzzle | {\"formatVersion\": \"1.5.0\", \"puzzle\": {\"cells\": [{}]}}",
                "short link | see https://f-puzzles.com/?id=abcdefgh",
                "short link | https://sudokupad.app/shortname",
                "short link | https://tinyurl.com/abcdefgh",
                "SudokuPad's own | https://sudokupad.app/sclN4SwAbCdEfGhIjKlMnOp",
                "Penpa | https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRNb9swDL3nV",
                "Interactive-Sudoku-Solver | .Cage~3~R1C1~R1C2.Thermo~R2C1~R3C1",
                "Interactive-Sudoku-Solver | .AntiKnight"
            })
    void aLinkOrDocumentAfterBoardsIsRefusedByNameAndTheOthersAreRead(String name, String link) {
        for (String boards : List.of(A + "\n", grid(A, " "), "id,board\n1," + A + "\n")) {
            Reading reading = Reading.of(boards + link + "\n" + boards);

            assertThat(reading.boards()).as(boards).containsExactly(A, "!", A);
        }
        assertThat(complaints(A + "\n" + link)).contains(name);
        assertThat(complaints(link + "\n" + A)).contains(name);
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
