package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.PUZZLE;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Reading.grid;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Attempts;

/** Which board of a prompt is its puzzle. */
class PromptsTest {
    private static final String EMPTY = ".".repeat(16);

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9})
    void anEmptyGridIsThePuzzleAndWinsOverAnEarlierExample(int size) {
        String empty = ".".repeat(size * size);
        String example = "For example, " + PUZZLE + " gives " + SOLUTION + " as its answer.\n";

        for (String grid : List.of(empty, grid(empty, ""), grid(empty, " "))) {
            assertThat(puzzlesOf("Solve:\n" + grid + "\nThank you.", example + "Now solve:\n" + grid))
                    .containsExactly(empty, empty);
            assertThat(puzzlesOf(PUZZLE, example + "Now solve:\n" + grid)).containsExactly(PUZZLE, empty);
        }
    }

    @Test
    void anEmptyGridWinsOverALaterSolvedExample() {
        assertThat(puzzlesOf("Solve:\n" + grid("0".repeat(16), ",") + "Answer like " + SOLUTION))
                .containsExactly(EMPTY);
    }

    @Test
    void aFormForTheAnswerIsNoPuzzle() {
        assertThat(puzzlesOf("Solve " + PUZZLE + " and answer as\n" + grid("X".repeat(16), " ")))
                .containsExactly(PUZZLE);
    }

    @Test
    void anEmptyGridAfterAnAnswerDoesNotHideIt() {
        assertThat(RepliesTest.answerIn(SOLUTION + " solves\n" + grid(EMPTY, " ")))
                .isEqualTo(SOLUTION);
    }

    private static List<String> puzzlesOf(String... prompts) {
        StringBuilder records = new StringBuilder();
        for (String prompt : prompts) {
            records.append("{'prompt':'" + prompt.replace("\n", "\\n") + "','response':'No idea'}\n");
        }
        return Attempts.findings(records.toString(), Attempts.options()).stream()
                .map(finding -> Attempts.shown(finding.puzzle()))
                .toList();
    }
}
