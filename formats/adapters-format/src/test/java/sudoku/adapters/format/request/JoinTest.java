package sudoku.adapters.format.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.request.Grading.PUZZLE;
import static sudoku.adapters.format.request.Grading.SOLUTION;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replies in one input, and their puzzles in another. */
class JoinTest {
    private static final String OTHER_SOLUTION = "4321214334121234";
    private static final String PUZZLES = "puzzle=id,puzzle\n1," + PUZZLE + "\n2,43...1.3..1.1..4\n";

    @Test
    void aNumberInJsonJoinsTheSameTextInATable() {
        String replies = reply("2", OTHER_SOLUTION) + reply("\"1\"", SOLUTION) + reply("2", SOLUTION) + reply("3", "");

        assertThat(rows(replies, PUZZLES, "join=ID"))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("in,1,correct"),
                        row -> assertThat(row).startsWith("in,2,correct"),
                        row -> assertThat(row).startsWith("in,3,wrong"),
                        row -> assertThat(row).startsWith("in,4,ungraded").contains("no puzzle has its id, '3'"));
    }

    @Test
    void rightAnswersInAnotherOrderAreRefusedAndNotMarkedWrong() {
        assertThat(rows(reply("2", OTHER_SOLUTION) + reply("1", SOLUTION), PUZZLES))
                .singleElement()
                .asString()
                .contains("ungraded", "its id is '2'", "--join id");
    }

    @Test
    void orderPairsRecordsWhoseIdsAgreeOrAreMissing() {
        assertThat(rows(reply("1", SOLUTION) + reply("null", OTHER_SOLUTION), PUZZLES))
                .hasSize(2)
                .allMatch(row -> row.contains(",correct,"));
    }

    @Test
    void bothInputsMustHaveTheField() {
        assertThatThrownBy(() -> rows(reply("1", SOLUTION), PUZZLES, "join=key"))
                .hasMessageStartingWith("no field 'key'; there are 'id', 'puzzle'");
        assertThatThrownBy(() -> rows("{\"response\":\"" + SOLUTION + "\"}", PUZZLES, "join=id"))
                .hasMessageStartingWith("no field 'id'");
    }

    private static String reply(String id, String text) {
        return "{\"id\":" + id + ",\"response\":\"" + text + "\"}\n";
    }

    private static List<String> rows(String replies, String... options) {
        String[] all =
                Stream.concat(Stream.of(options), Stream.of("output=csv")).toArray(String[]::new);
        return Grading.of(replies, all).lines().skip(1).toList();
    }
}
