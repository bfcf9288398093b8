package sudoku.boardtext.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.PUZZLE;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.text.Span;

/** Which part of a reply is the answer. */
class RepliesTest {
    static final String GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1";
    static final String NO_ANSWER = "no answer";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>" + WRONG + "</answer> No: <ANSWER>" + GRID + "</Answer> and not " + WRONG,
                "<think>" + WRONG + "</think><answer>\n" + GRID,
                "Here is the solved 4x4 Sudoku:\n\n" + GRID + "\n\nEach row holds 1-4 once.",
                "### Step 3\n" + GRID + "\n\n1. Rows are fine.\n2. Columns are fine.",
                GRID + "\nTo check, row 1 has 1, 2, 3 and 4.",
                GRID + "<|endoftext|>",
                "答案：\n" + GRID + "。",
                "| | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n|A|1|2|3|4|\n|B|3|4|1|2|\n|C|2|1|4|3|\n|D|4|3|2|1|"
            })
    void theAnswerIsFoundAmongWordsTagsAndOtherNumbers(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "* 1 2 3 4\n* 3 4 1 2\n* 2 1 4 3\n* 4 3 2 1",
                "It uses the digits 1-4.\n\n" + GRID,
                GRID + "</s>",
                "1 2 (3) (4)\n(3) 4 (1) 2\n2 1 4 3\n4 3 2 1",
                "1 2 *3* *4*\n*3* 4 *1* 2\n2 1 4 3\n4 3 2 1",
                "1 & 2 & \\textcolor{red}{3} & 4 \\\\ 3 & 4 & 1 & 2 \\\\ 2 & 1 & 4 & 3 \\\\ 4 & 3 & 2 & 1",
                "1 & 2 & 3 & 4 \\\\[2pt] 3 & 4 & 1 & 2 \\\\[2pt] 2 & 1 & 4 & 3 \\\\[2pt] 4 & 3 & 2 & 1",
                "& 1 & 2 & 3 & 4 \\\\ & 3 & 4 & 1 & 2 \\\\ & 2 & 1 & 4 & 3 \\\\ & 4 & 3 & 2 & 1",
                "[1][2][3][4]\n[3][4][1][2]\n[2][1][4][3]\n[4][3][2][1]",
                "1 - 2 - 3 - 4\n3 - 4 - 1 - 2\n2-1-4-3\n4-3-2-1",
                "第1行：1、2、3、4\n第2行：3、4、1、2\n第三行：2、1、4、3\n第四行：4、3、2、1",
                "r1 = 1 2 3 4\nr2 = 3 4 1 2\nr3 = 2 1 4 3\nr4 = 4 3 2 1"
            })
    void marksThatAPersonReadsPastDoNotHideTheAnswer(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "I cannot solve this.",
                "<think>" + GRID + "</think> I give up.",
                GRID + "\n<answer></answer>",
                GRID + "\n<answer>\n1 2",
                GRID + " 1"
            })
    void aReplyThatEndsWithNoWholeBoardIsNoAnswer(String reply) {
        assertThat(answerIn(reply)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| 1 | 2 | 3 | 4 |\n| 3 | 4 | 1 | 2 |\n| 2 | 1 | 4 | 3 |\n| 4 | 3 | 2",
                "1 & 2 & 3 & 4 \\\\ 3 & 4 & 1 & 2 \\\\ 2 & 1 & 4 & 3 \\\\ 4 & 3 & 2 &",
                "| R1 | 1 | 2 | 3 | 4 |\n| R2 | 3 | 4 | 1 | 2 |\n| R3 | 2 | 1 | 4 | 3 |\n| R4 | 4 | 3 | 2"
            })
    void aTableThatIsCutOffBeforeItsLastCellIsNoAnswer(String reply) {
        assertThat(answerIn(reply)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think><answer>" + WRONG + "</answer> or not</think>So: " + SOLUTION,
                "<THINK>They want <answer></answer> tags.</Think>\n" + GRID,
                "first \\boxed{" + WRONG + "}</think> then " + WRONG + "</think>" + SOLUTION,
                SOLUTION + "<think>Or is it <answer>" + WRONG + "</answer>"
            })
    void whatWasThoughtIsDroppedWithItsTags(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>Perhaps " + SOLUTION + ", but let me look at",
                "<think>hm</think><think><answer>" + SOLUTION + "</answer>",
                "<think>" + SOLUTION + " and <think> again"
            })
    void aThoughtThatIsCutOffIsNoAnswer(String reply) {
        assertThat(answerIn(reply)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>" + SOLUTION + "</answer>\nI used the <answer> tag for all 16 cells.",
                GRID + "\nI left out the <answer> tag.",
                "<answer>" + SOLUTION + "\nThat is after the <answer> tag."
            })
    void aTagWithNoCellsAfterItIsAWord(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>" + SOLUTION + "</answer> No: <answer>12",
                "<answer>" + SOLUTION + "</answer> No: <answer>\n```text\n1 2 3 4\n3"
            })
    void anUnclosedBlockThatIsCutOffHidesEarlierOnes(String reply) {
        assertThat(answerIn(reply)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$\\boxed{" + SOLUTION + "}$ completes " + PUZZLE,
                "\\boxed{" + WRONG + "} no, \\Boxed{\\text{" + SOLUTION + "}} and not " + WRONG,
                "\\boxed{" + WRONG + "} no, <answer>" + SOLUTION + "</answer>",
                "<answer>" + WRONG + "</answer> no, \\boxed{" + SOLUTION + "} for " + PUZZLE,
                "<answer>\\boxed{" + SOLUTION + "} for " + PUZZLE + "</answer>",
                "<answer>" + WRONG + "</answer> No: <answer>It is " + SOLUTION
            })
    void theLastBlockOrBoxedBoardIsTheAnswer(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "First \\boxed{r1c3 = 3}, and in the end\n" + GRID,
                GRID + "\nSo the corner is $\\boxed{1}$.",
                "\\boxed{" + SOLUTION + "} from " + PUZZLE + " in \\boxed{9} steps"
            })
    void aBoxWithNoBoardIsWords(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\boxed{" + SOLUTION + "} no, \\boxed{123434122143432} or " + SOLUTION,
                "\\boxed{" + SOLUTION + "} no, \\boxed{1234341221"
            })
    void aBoxWithADamagedBoardHidesEarlierOnes(String reply) {
        assertThat(answerIn(reply)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[THINK] ~ [/THINK]",
                "<thinking> ~ </thinking>",
                "<Thought> ~ </Thought>",
                "[reasoning] ~ [/reasoning]",
                "Sure. <think> ~ </think>",
                "<|im_start|>assistant<think> ~ </think>",
                "<|channel>thought ~ <channel|>",
                "as assistant <|channel|>analysis<|message|> ~ <|end|><|start|>assistant<|channel|>final<|message|>",
                "analysisWe ~ assistantfinal"
            })
    void eachMarkOfThinkingHidesItsDraft(String open, String close) {
        String thinking = open + " try " + WRONG + " now";

        assertThat(answerIn(thinking)).isEqualTo(NO_ANSWER);
        assertThat(answerIn(thinking + close + "I give up.")).isEqualTo(NO_ANSWER);
        assertThat(answerIn(thinking + close + GRID)).isEqualTo(SOLUTION);
    }

    @Test
    void anAnswerClosesReasoningButNoOtherThinking() {
        assertThat(answerIn("<reasoning>Hard.\n<answer>" + GRID)).isEqualTo(SOLUTION);
        assertThat(answerIn("<reasoning>It is <answer>" + GRID + "</answer>")).isEqualTo(SOLUTION);
        assertThat(answerIn("<reasoning>I need <answer> tags. Perhaps " + SOLUTION))
                .isEqualTo(NO_ANSWER);
        assertThat(answerIn("<thinking>Hard.\n<answer>" + GRID + "</answer>")).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>" + SOLUTION + "</answer> It is between `<answer>` and `</answer>`.",
                "<answer>" + SOLUTION + "</answer>\n<answer></answer> tags are used as asked.",
                "You want it in <answer>…</answer> tags. It is " + SOLUTION,
                "No `<think>` block is needed. " + SOLUTION,
                "不需要<think>标签：" + SOLUTION,
                "Here is my [reasoning] and the board: " + SOLUTION,
                SOLUTION + "\nI did without <think> and </think>."
            })
    void tagsThatASentenceMentionsAreWords(String reply) {
        assertThat(answerIn(reply)).isEqualTo(SOLUTION);
    }

    @Test
    void aFramedBoardIsTheAnswerAsABoxedOneIs() {
        assertThat(answerIn("$\\fbox{" + SOLUTION + "}$ completes " + PUZZLE)).isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4\n3",
                "```\n1234\n34\n",
                "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 3 |",
                "\\begin{array}{cccc}\n1 & 2 & 3 & 4 \\\\ \\hline\n3 & 4"
            })
    void aLastBoardThatIsCutOffEarlyHidesTheOneBefore(String start) {
        assertThat(answerIn(GRID + "\nNo, that is wrong. Final:\n" + start)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The first row is\n1 2 3 4",
                "Each row holds\n{1, 2, 3, 4}.",
                "It starts 1 2 3 4 3 4",
                "Each row sums to\n$$1 + 2 + 3 + 4 = 10$$",
                "Done\n. . . . . .",
                "So:\n1 2 3 4\n3 4\nfit."
            })
    void aRowOrASentenceAfterTheBoardIsARemark(String remark) {
        assertThat(answerIn(GRID + "\n" + remark)).isEqualTo(SOLUTION);
    }

    static String answerIn(String reply) {
        return answerIn(reply, Alphabet.numbers(4));
    }

    static String answerIn(String reply, Alphabet alphabet) {
        Scan scan = new CellScanner(new Notation(alphabet, "", true)).scanAttempt(Span.of(reply));
        return scan instanceof Scan.Cells cells ? cells.board().toString() : NO_ANSWER;
    }
}
