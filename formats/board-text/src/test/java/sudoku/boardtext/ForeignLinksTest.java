package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.cells.ForeignLinks;

class ForeignLinksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            https://sudokupad.app/ab12cd34ef                                      | short link
            try sudokupad.app/setter/ctc-tribute?setting-nogrid=1 today           | short link
            https://F-Puzzles.com/?id=y2abc3de                                    | short link
            https://app.crackingthecryptic.com/sudoku/Ab12Cd34Ef                  | short link
            http://tinyurl.com/abc123                                             | short link
            https://sudokupad.app/sclN4SwJgXA                                     | SudokuPad's own format
            ctcN4IgzglgXgpiBcBOANA                                                | SudokuPad's own format
            https://sudokupad.app/scfA1b2C3d4E5f6G7h8A1b2C3d4E5f6G7h8A1b2C3d4E5f6 | SudokuPad's own format
            https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9s4EL37Vwg8   | Penpa link
            https://opt-pan.github.io/penpa-edit/?m=edit&p=7VRNb9s4EL37Vwg8       | Penpa link
            .Cage~3~R1C1~R1C2.Thermo~R2C1~R3C1.AntiKnight                         | Interactive-Sudoku-Solver
            .AntiKing.~R1C1_5~R2C3_7                                              | Interactive-Sudoku-Solver
            .AntiKnight                                                           | Interactive-Sudoku-Solver
            https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage%7E3%7ER1C1  | Interactive-Sudoku-Solver
            """)
    void aLinkWithNoRulesIsNamedWithWhatToBringInItsPlace(String text, String name) {
        assertThat(ForeignLinks.refusalOf(text).orElseThrow()).contains(name, "?load=", "?puzzle=");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANA",
                "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANA",
                "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzlesN4IgzglgXgpiBcBOANA",
                "my notes are at tinyurl.com/abc123",
                "drawn with penpa-edit, checked by Interactive-Sudoku-Solver",
                "It took ~3 s. Then ~5."
            })
    void aLinkThatHoldsItsPuzzleAndOrdinaryProseAreNotRefused(String text) {
        assertThat(ForeignLinks.refusalOf(text)).isEmpty();
    }
}
