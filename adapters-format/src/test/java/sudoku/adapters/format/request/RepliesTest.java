package sudoku.adapters.format.request;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.request.Grading.PUZZLE;
import static sudoku.adapters.format.request.Grading.SOLUTION;
import static sudoku.adapters.format.request.Grading.WRONG;
import static sudoku.adapters.format.request.Grading.grades;
import static sudoku.adapters.format.request.Grading.line;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which part of a record, and of a reply, is the answer. */
class RepliesTest {
    private static final String GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1";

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
        assertThat(grades(line("1", reply))).containsExactly("correct");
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
        assertThat(grades(line("1", reply))).containsExactly("correct");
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
        assertThat(grades(line("1", reply))).containsExactly("no_answer");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "| 1 | 2 | 3 | 4 |\n| 3 | 4 | 1 | 2 |\n| 2 | 1 | 4 | 3 |\n| 4 | 3 | 2",
                "1 & 2 & 3 & 4 \\\\ 3 & 4 & 1 & 2 \\\\ 2 & 1 & 4 & 3 \\\\ 4 & 3 & 2 &",
                "| R1 | 1 | 2 | 3 | 4 |\n| R2 | 3 | 4 | 1 | 2 |\n| R3 | 2 | 1 | 4 | 3 |\n| R4 | 4 | 3 | 2"
            })
    void aTableThatIsCutOffBeforeItsLastCellIsNoAnswer(String reply) {
        assertThat(grades(line("1", reply))).containsExactly("no_answer");
    }

    @Test
    void aStoredSolutionNeverStandsInForTheAttempt() {
        String table = Stream.of("", "no idea", WRONG)
                .map(reply -> PUZZLE + "," + SOLUTION + "," + reply + "\n")
                .collect(joining("", "prompt,solution,response\n", ""));

        assertThat(grades(table)).containsExactly("no_answer", "no_answer", "wrong");
    }

    @Test
    void thePuzzleMayStandInAPrompt() {
        String prompt = "Solve this 4x4 Sudoku:\n1 2 _ _\n_ 4 _ 2\n_ _ 4 _\n4 _ _ 1\nReply with the grid.";

        assertThat(grades(line("1", prompt, GRID) + line("2", prompt, WRONG))).containsExactly("correct", "wrong");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0241403224031320; |  | C1 | C2 | C3 | C4 |/|-|-|-|-|-|/| **R1** | 3 | 2 | 4 | 1 |/| **R2** | 4 | 1 | 3 | 2 |\
            /| **R3** | 2 | 4 | 1 | 3 |/| **R4** | 1 | 3 | 2 | 4 |
            0819B45632CA/B05632CA7819/320A7819B456/819045632CA7/45630CA7819B/2CA7809B4563/19B45602CA78/5632CA7019B4\
            /CA7819B40632/9B45632CA081/632CA7819B05/A7819B456320; \
            7819B45632CA/B45632CA7819/32CA7819B456/819B45632CA7/45632CA7819B/2CA7819B4563/19B45632CA78/5632CA7819B4\
            /CA7819B45632/9B45632CA781/632CA7819B45/A7819B45632C
            """)
    void aStyleIsReadWhateverItsDigits(String puzzle, String reply) {
        assertThat(grades(line("1", puzzle.replace('/', '\n'), reply.replace('/', '\n'))))
                .containsExactly("correct");
    }

    @Test
    void aReplyOfOneMebibyteIsSearchedAndALongerOneSpoilsItsOwnRecordAlone() {
        String longest = "thinking".repeat((1 << 17) - 4) + "</think> hence: " + SOLUTION;
        String records = line("1", WRONG) + line("2", longest) + line("3", "o" + longest) + line("4", SOLUTION);

        assertThat(longest.length()).isEqualTo(1 << 20);
        assertThat(grades(records)).containsExactly("wrong", "correct", "ungraded", "correct");
    }

    @Test
    void ofTwoBoardsWithNoNamesTheSecondIsTheAttempt() {
        assertThat(grades(PUZZLE + "," + SOLUTION + "\n" + PUZZLE + "," + WRONG))
                .containsExactly("correct", "wrong");
    }

    @Test
    void aStoredSolutionAloneIsNoAttempt() {
        assertThatThrownBy(() -> grades("puzzle,solution\n" + PUZZLE + "," + SOLUTION))
                .hasMessageContainingAll("only a stored solution", "--field");
    }
}
