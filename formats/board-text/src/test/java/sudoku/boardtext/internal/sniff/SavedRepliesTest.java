package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.Reading.grid;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Attempts;
import sudoku.boardtext.Content;
import sudoku.boardtext.Finding;
import sudoku.domain.Board;

/** Replies that are saved as a text, and not in a field. */
class SavedRepliesTest {
    private static final String PROSE = "Let me look at the next row, which has few gaps.\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>\n<W>\n</think>\n%s",
                "[THINK]Perhaps\n<W>\nor not.[/THINK]%s",
                "Sure.\n\n<thinking>\n<answer><W></answer>\n</thinking>\n<answer>\n%s\n</answer>\n",
                "A 5' gap.\n<W>\n</think>\n%s",
                "<|start|>assistant<|channel|>analysis<|message|>So\n<W>\n<|end|><|channel|>final<|message|>%s",
                "First I get\n<W>\nFinal answer: <answer>%s</answer>"
            })
    void onlyWhatAReplyAnswersIsAnAttempt(String reply) {
        assertThat(attempts(reply.formatted(grid(SOLUTION, " ")))).containsExactly(SOLUTION);
        assertThat(attempts(reply.formatted("I give up.")))
                .singleElement()
                .asString()
                .startsWith("none");
    }

    @Test
    void aBoxedBoardIsTheOnlyAttempt() {
        assertThat(attempts("<W>\nThat fails, so\n$$\\boxed{<S>}$$\n")).containsExactly(SOLUTION);
    }

    @Test
    void theMarkThatClosesLongThinkingIsFoundPastTheHead() {
        assertThat(attempts("<W>\n" + PROSE.repeat(3000) + "</think>\n<S>\n")).containsExactly(SOLUTION);
    }

    @Test
    void aReplyThatIsTooLongIsRefusedAndTheNextIsRead() {
        assertThat(attempts("<think>\n" + PROSE.repeat(25_000) + "</think><W>\n<think>Easy.</think><S>"))
                .containsExactly("refused: the reply is longer than 1 MiB", SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>\nHm.\n</think>\n<W>\n<think>\nHm.\n</think>\n<S>\n",
                "<answer><W></answer>\n<answer><S></answer>\n",
                "<answer><W></answer>\n[THINK]Hm.[/THINK]<S>\n",
                "Okay, here: <answer><W></answer>\nSo: <answer><S></answer>\n",
                "<answer><W></answer>\nWell, I get <answer><S></answer>\n",
                "<answer><W></answer>\nWell, I get <answer>\n<S>\n</answer>\n",
                "\\boxed{<W>}\nSo, \\boxed{<S>}\n",
                "Hm.</think>\n<answer><W></answer>\n\nHm.\n</think>\n<answer><S></answer>\n",
                "One model\n<W>\n\nAnother\n<think>Hm.</think>\n<S>\n",
                "<think>Hm.</think><W>\n[THINK]Hm.[/THINK]<S>\n",
                "<W>\n<S>\n",
                "id,response\n1,'Well:\n<think>\nHm\n</think>\n<answer><W></answer>'\n2,<S>\n",
                "id,response\n1,<think>Hm</think><W>\n2,<S>\n",
                "{'response':'<think>Hm</think><W>'}\n{'response':'<S>'}\n"
            })
    void eachOfSeveralRepliesIsAnAttempt(String replies) {
        assertThat(attempts(replies)).containsExactly(WRONG, SOLUTION);
    }

    @Test
    void repliesWithNothingToShowWhereTheFirstEndsAreRefused() {
        assertThat(attempts("Hm.</think>\n<W>\n\nHm.</think>\n<S>\n"))
                .singleElement()
                .asString()
                .startsWith("refused: the text closes its thinking twice");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>\n\\boxed{<S>}\n</answer>\n",
                "Solve this:\n<P>\n<think>Hm.</think>\n<S>\n",
                "<answer><S></answer>\nIt is in the <answer> tag, and so \\boxed{\\text{done}}.\n"
            })
    void oneReplyIsNotCutInTwo(String reply) {
        assertThat(attempts(reply)).containsExactly(SOLUTION);
    }

    @Test
    void aLargeBoardMayBeWrittenInLetters() {
        String letters = "123456789ABCDEFG".repeat(16);
        List<Finding> findings = Attempts.findings(
                "<answer>\n" + grid(letters, " ") + "</answer>",
                Attempts.options().puzzlesApart(16));

        assertThat(findings.get(0).board().forPuzzle(Board.of(new int[16][16]))).isInstanceOf(Content.Whole.class);
    }

    private static List<String> attempts(String text) {
        return Attempts.attempts(text, Attempts.options().puzzlesApart(4));
    }
}
