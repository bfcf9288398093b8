package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.read.Reading.A;
import static sudoku.adapters.format.read.Reading.B;
import static sudoku.adapters.format.read.Reading.PUZZLE;

import org.junit.jupiter.api.Test;
import sudoku.adapters.format.internal.documents.Samples;
import sudoku.application.Unreadable;

class PuzzlesTest {
    private static Puzzles puzzles(String text, String... options) {
        return new Puzzles(Reading.stream(text), Reading.options(options));
    }

    private static Reading answers(Puzzles puzzles, String... lines) {
        return Reading.of(BoardReader.open(Reading.stream(String.join("\n", lines)), Reading.options(), puzzles));
    }

    @Test
    void aBoardReaderRefusesAVariantAsABoardAndAsAPuzzle() {
        String link = Samples.link(Samples.document(Samples.cage(4)));

        assertThatThrownBy(() -> BoardReader.open(Reading.stream(link), Reading.options(), null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("rules of their own");
        assertThatThrownBy(() -> answers(puzzles(link), Samples.SOLVED))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("rules of their own");
    }

    @Test
    void onePuzzleServesAllBoards() {
        assertThat(answers(puzzles(Reading.grid(PUZZLE, " ")), A, B).boards())
                .containsExactly(PUZZLE + ">" + A, PUZZLE + ">" + B);
    }

    @Test
    void damageOnEitherSideKeepsTheOthersInStepAcrossInputs() {
        Puzzles puzzles = puzzles(String.join("\n", A, "1" + A, B, PUZZLE));

        assertThat(answers(puzzles, "1" + A, A, B).errors())
                .containsExactly(
                        "1: answer: 82 cells; a 9x9 board has 81",
                        "2: its puzzle on line 2: 82 cells; a 9x9 board has 81");
        assertThat(answers(puzzles, A).boards()).containsExactly(PUZZLE + ">" + A);
        assertThat(puzzles.leftOver()).isEmpty();
    }

    @Test
    void countsThatDifferAreAnError() {
        assertThat(answers(puzzles(A + "\n" + B), A, B, A).errors())
                .containsExactly("3: no puzzle is left for this board: there are only 2");

        Puzzles tooMany = puzzles(A + "\n" + B);
        answers(tooMany, A);
        assertThat(tooMany.leftOver())
                .contains(new Unreadable(2, "more puzzles than the 1 board; the first one left over is on line 2"));
    }

    @Test
    void aTableGivesItsPuzzlesOrTheFieldThatIsNamed() {
        String table = "puzzle,solution\n" + PUZZLE + "," + B;

        assertThat(answers(puzzles(table), A).boards()).containsExactly(PUZZLE + ">" + A);
        assertThat(answers(puzzles(table, "puzzle-field", "solution"), A).boards())
                .containsExactly(B + ">" + A);
    }

    @Test
    void aSinglePuzzleMustBeReadable() {
        assertThatThrownBy(() -> puzzles("1" + A)).hasMessage("82 cells; a 9x9 board has 81");
    }
}
