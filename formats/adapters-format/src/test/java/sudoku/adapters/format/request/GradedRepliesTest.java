package sudoku.adapters.format.request;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.request.Grading.SOLUTION;
import static sudoku.adapters.format.request.Grading.WRONG;
import static sudoku.adapters.format.request.Grading.grades;
import static sudoku.adapters.format.request.Grading.line;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Prompts and replies, from a record to its grade. */
class GradedRepliesTest {
    private static final String GRID = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1";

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
}
