package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.PUZZLE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/** Answers that name single cells. */
class PlacementsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Row 1 lacks a 3.\n<ANSWER>\nr1c3: 3\nr2c1: 3\n</ANSWER>",
                "<answer>R1C3 = 3, R2C1 = 3.</answer>",
                "<answer>\n1. **r1c3**: 3\n2. **r2c1**: 3\n</answer>",
                "<answer>\n```text\n- r1c3 -> 3\n- r2c1 → 3\n```",
                "From " + PUZZLE + " I get $\\boxed{r1c3: 3, r2c1: 3}$",
                "<think>r4c2: 1</think>r1c3: 3 and r2c1: 3",
                "<answer>r1c3: 4\nr2c1: 3\nr1c3: 3</answer>"
            })
    void placementsAreFilledIntoThePuzzle(String reply) {
        assertThat(answerIn(reply)).isEqualTo("123.34.2..4.4..1");
    }

    @Test
    void aPlacementOnAGivenChangesIt() {
        assertThat(answerIn("<answer>r1c1: 3</answer>")).isEqualTo("32...4.2..4.4..1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r5c1: 3", "r1c0: 3", "r1c3: 5", "r1c3: 0"})
    void aPlacementThatDoesNotFitIsNamed(String placement) {
        assertThat(answerIn("<answer>r2c1: 3\n" + placement + "</answer>"))
                .isEqualTo("'" + placement + "' does not fit a 4x4 board");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r1c3: 3 or 4", "r1c3: 3/4", "r1c3: 3?", "r1c3 != 3", "not r1c3: 3", "r1c3: 3\nr2c"})
    void aBlockWithAnythingElseInItIsNoAnswer(String block) {
        assertThat(answerIn("<answer>" + block + "</answer>")).endsWith("is not a board");
    }

    @Test
    void aLongListOfPlacementsNeedsNoDeepStack() {
        assertThat(answerIn("r1c3: 3\n".repeat(20_000) + "- ".repeat(20_000))).isEqualTo("123..4.2..4.4..1");
    }

    private static String answerIn(String reply) {
        Scan scan = new CellScanner(new Notation(Alphabet.numbers(4), "", true)).scanAttempt(Span.of(reply));
        return scan instanceof Scan.Placed placed
                ? placed.on(Board.parse(PUZZLE)).board().toString()
                : scan.cause();
    }
}
