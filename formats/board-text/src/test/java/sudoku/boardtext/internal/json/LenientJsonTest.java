package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.rows;

import org.junit.jupiter.api.Test;
import sudoku.boardtext.Reading;

/** What is nearly JSON is read as JSON. */
class LenientJsonTest {
    @Test
    void objectsBelowATitleOrInAMarkdownFenceStayRecords() {
        Reading reading = Reading.of(
                "My answers:\r\n```json\r\n{\"puzzle\":" + rows(PUZZLE) + ",\"answer\":" + rows(A) + "}\r\n```\r\n");

        assertThat(reading.boards()).containsExactly(PUZZLE + ">" + A);
        assertThat(reading.lines()).containsExactly(3L);
    }

    @Test
    void aFencedListOfTwoBoardsIsNoPair() {
        assertThat(Reading.of("```json\n[\"" + A + "\",\"" + B + "\"]\n```").boards())
                .containsExactly(A, B);
    }

    @Test
    void aBacktickIsAFenceOnlyAtTheStartOfALine() {
        assertThat(Reading.of("[" + rows(A) + ", \"`no`\"]\n  ```").errors())
                .containsExactly("1: '`no`' is not a board");
    }

    @Test
    void pythonsDictionariesAndCommentsAreRead() {
        assertThat(Reading.of("# mine\n{'board': '" + A + "', 'score': NaN,}").lines())
                .containsExactly(2L);
    }
}
