package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.attempts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.domain.Board;

/** A list of rows is one board, however long the rows are written and whatever size the other records have. */
class RowsOfStringsTest {
    private static int[][] square(int size) {
        return IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(0, size)
                        .map(column -> (row + column) % size + 1)
                        .toArray())
                .toArray(int[][]::new);
    }

    private static String rows(int size, String between, String before, String after) {
        return Arrays.stream(square(size))
                .map(row -> IntStream.of(row)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(between, before, after)))
                .collect(Collectors.joining(",", "[", "]"));
    }

    @Test
    void rowsMayBeLongStrings() {
        String record = "{'puzzle':'" + ".".repeat(81) + "','response':" + rows(9, " | ", "'| ", " |'") + "}";

        assertThat(attempts(record)).containsExactly(Board.of(square(9)).toString());
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 16, 25})
    void largeBoardsMayStandAmongSmallOnes(int size) {
        String small = "{'puzzle':'<P>','response':'<S>'}\n".repeat(100);
        for (String board : List.of(rows(size, ",", "[", "]"), rows(size, " ", "'", "'"))) {
            assertThat(attempts(small + "{'puzzle':" + board + ",'response':" + board + "}"))
                    .last()
                    .isEqualTo(Board.of(square(size)).toString());
        }
    }

    @Test
    void aListOfShortRepliesIsStillNoBoard() {
        assertThat(attempts("{'puzzle':'<P>','response':['I think that it is <S>','No, it must be <W>']}"))
                .singleElement()
                .asString()
                .contains("nests one or several boards");
    }
}
