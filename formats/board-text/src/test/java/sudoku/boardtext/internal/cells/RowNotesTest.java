package sudoku.boardtext.internal.cells;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.internal.cells.RepliesTest.GRID;
import static sudoku.boardtext.internal.cells.RepliesTest.NO_ANSWER;
import static sudoku.boardtext.internal.cells.RepliesTest.answerIn;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows with labels or remarks make one stretch. In a pattern, {@code @} is a row's cells and {@code #} its number. */
class RowNotesTest {
    private static final List<String> ROWS = GRID.lines().toList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@ (fixed)\n",
                "@ <- changed r#c2 to 4\n",
                "@ // row #\n",
                "@ - sum is 10\n\n",
                "@. Done\n",
                "Line #: @\n",
                "Line # @\n",
                "<row>@</row>",
                "line # is @; ",
                "row # is @; ",
                "row # is @, and ",
                "The next row is @. ",
                "Collected: @\n",
                "Row # becomes @\n",
                "#. @ ok\n",
                "- **Row #:** [@] (has 1-4)\n",
                "row_# = [@]\n",
                "\"row#\": [@], ",
                "\"r#\": \"@\",\n",
                "| Line # | @ | ok |\n|---|---|---|\n",
                "Строка #: @\n",
                "\\text{Line #: } @ \\\\ "
            })
    void theFinalRowsAreTheAnswerAndNotTheDraftBeforeThem(String pattern) {
        assertThat(answerIn("Draft: " + WRONG + "\nNo. Final:\n" + written(pattern, ROWS) + "\nThat is all."))
                .isEqualTo(SOLUTION);
    }

    @Test
    void theRowsOfAListMayEndInCommentsThatNumberThem() {
        String list = "[\n[1,2,3,4],  # Row 1\n[3,4,1,2],  # Row 2\n[2,1,4,3],  # Row 3\n[4,3,2,1]  # Row 4\n]";

        assertThat(answerIn(WRONG + " is wrong.\n" + list)).isEqualTo(SOLUTION);
    }

    @Test
    void aKeyedRowMayHaveALineForEachCell() {
        List<String> rows =
                ROWS.stream().map(row -> row.replace(" ", ",\n    ")).toList();

        assertThat(answerIn(WRONG + " no. {\n" + written("  \"row_#\": [\n    @\n  ],\n", rows) + "}"))
                .isEqualTo(SOLUTION);
    }

    @Test
    void aFullStopAfterAPackedRowIsNoCell() {
        assertThat(answerIn(WRONG + " no.\r\nFirst: 1234.\r\nSecond: 3412.\r\nThird: 2143.\r\nLast: 4321."))
                .isEqualTo(SOLUTION);
    }

    @Test
    void oneRemarkAmongBareRowsDoesNotPartThem() {
        assertThat(answerIn(WRONG + " is wrong.\n1234\n3412 (swapped)\n2143\n4321"))
                .isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4 ok\n3 4 1 2 ok\n2 1 4 3 ok\n4 3",
                "1 2 3 4 ok\n3 4 1 2 ok\n2 1 4 3 1 ok\n4 3 2 1 ok",
                "Line 1: 1 2 3 4\nLine 2: 3 4 1 2\nLine 3: 1 2 1 4 3\nLine 4: 4 3 2 1"
            })
    void rowsThatMakeNoWholeBoardHideTheDraft(String rows) {
        assertThat(answerIn(GRID + "\nOr rather:\n" + rows)).isEqualTo(NO_ANSWER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Column #: @ (fine)\n", "Box # has @\n", "- Top-left: @ ok\n", "C#: @\n"})
    void aCheckOfColumnsOrBoxesIsNoBoard(String pattern) {
        assertThat(answerIn(WRONG + "\nCheck:\n" + written(pattern, ROWS))).isEqualTo(WRONG);
    }

    @Test
    void rowsThatAreAllAlikeAreNoBoard() {
        assertThat(answerIn(GRID + "\nCheck:\n" + "This row has 1, 2, 3, 4\n".repeat(4)))
                .isEqualTo(SOLUTION);
    }

    @Test
    void aSentenceWithARowsValuesStaysApartFromABareBoard() {
        assertThat(answerIn("With 4, 3, 2, 1 we get\n" + GRID + "\nEach row has 1, 2, 3, 4."))
                .isEqualTo(SOLUTION);
    }

    @Test
    void aLineOfWordsBetweenRowsEndsTheStretch() {
        assertThat(answerIn(GRID + "\nWhy:\n" + written("@ fits\nand nothing else does\n", List.of("1234", "4321"))))
                .isEqualTo(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theRowsOfALargeBoardMayBeNumbersOrLetters(boolean letters) {
        Alphabet alphabet = letters ? Alphabet.letters(16) : Alphabet.numbers(16);
        List<String> rows = IntStream.range(0, 16)
                .mapToObj(row -> IntStream.range(row, row + 16)
                        .mapToObj(at -> alphabet.symbols().get(at % 16))
                        .collect(joining(letters ? "" : " ")))
                .toList();

        assertThat(answerIn(written("Line #: @ Checked\n", rows), alphabet))
                .isNotEqualTo(NO_ANSWER)
                .isEqualTo(answerIn(written("@\n", rows), alphabet));
    }

    private static String written(String pattern, List<String> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> pattern.replace("#", String.valueOf(row + 1)).replace("@", rows.get(row)))
                .collect(joining());
    }
}
