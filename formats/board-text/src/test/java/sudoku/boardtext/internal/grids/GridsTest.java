package sudoku.boardtext.internal.grids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.grid;

import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

class GridsTest {
    private static final String EMPTY_ROW = ",,,,,,,,\n";

    static List<String> dressedGrids() {
        return List.of(
                "1\n" + grid(PUZZLE, ""),
                "[Puzzle]\n" + grid(PUZZLE, ""),
                "*".repeat(80) + "\n01/05/2024\n9x9\n" + grid(PUZZLE, ""),
                "Sudoku (3)\n2024-03-05\n" + grid(PUZZLE, " ") + "Good luck!",
                "```\n" + grid(PUZZLE, " ") + "```",
                grid(PUZZLE, " ").replace("\n", "\n\n"),
                grid(PUZZLE, "\u00a0"),
                grid(PUZZLE, "").replace('1', '１').replace('.', '．'),
                ",0,1,2,3,4,5,6,7,8\n" + rows(PUZZLE, ",", (r, row) -> r + ".0," + row),
                grid(PUZZLE, ",").replace("\n", ",\n"),
                grid(PUZZLE, ", ").replace("\n", ",\n").replaceAll(",\n$", ""),
                " _________________\n" + grid(PUZZLE, " "),
                "*-----------*\n" + rows(PUZZLE, "", (r, row) -> "|" + row + "|") + "*-----------*",
                "Title,,,,,,,,\n" + EMPTY_ROW + sheet(PUZZLE) + EMPTY_ROW.repeat(20),
                ",".repeat(11) + "\n" + sheet(PUZZLE).replace("\n", ",,,\n"),
                "A,B,C,D,E,F,G,H,I\n" + sheet(PUZZLE),
                grid(PUZZLE, ",").replace(".", "NA"),
                grid(PUZZLE, "  ").replace(".", "<NA>"),
                "np.array([" + grid(PUZZLE.replace('.', '0'), ", ").strip().replace("\n", ", ") + "]).reshape(9, 9)",
                "X1,X2,X3,X4,X5,X6,X7,X8,X9\n" + sheet(PUZZLE),
                "   1 2 3 4 5 6 7 8 9\n  +---+\n" + rows(PUZZLE, " ", (r, row) -> (char) ('A' + r) + " | " + row),
                "   1 2 3 4 5 6 7 8 9\n" + rows(PUZZLE, " ", (r, row) -> (r + 1) + " | " + row),
                rows(PUZZLE, " ", (r, row) -> "Row " + (r + 1) + ": " + row),
                "| | | | | | | | | |\n|---|---|\n" + rows(PUZZLE, " | ", (r, row) -> "| " + row + " |"),
                rows(PUZZLE, " | ", (r, row) -> "| " + row + " |" + (r == 0 ? "\n|---|---|" : "")),
                "rows = [\n" + rows(PUZZLE, "", (r, row) -> "  '" + row + "',") + "]",
                "int b[81] = {\n" + rows(PUZZLE.replace('.', '0'), ", ", (r, row) -> row + ",") + "};",
                "(" + rows(PUZZLE.replace('.', '0'), ", ", (r, row) -> "(" + row + "),") + ")",
                "[" + rows(PUZZLE.replace('.', '0'), "), np.int64(", (r, row) -> "[np.int64(" + row + ")],") + "]");
    }

    @ParameterizedTest
    @MethodSource("dressedGrids")
    void whatSurroundsAGridIsNoPartOfIt(String text) {
        assertThat(Reading.of(text).boards()).containsExactly(PUZZLE);
    }

    @Test
    void numbersThatCountTheGridsAreTitlesAndOthersAreNot() {
        assertThat(Reading.of("1.\n" + grid(A, "") + "\n2.\n" + grid(B, "") + "\n7\n")
                        .boards())
                .containsExactly(A, B, "!");
    }

    @Test
    void rowsWithAnUnknownSeparatorAreNotSkipped() {
        assertThat(Reading.of(grid(A, " ") + "\n" + grid(B, " ~ ")).boards()).containsExactly(A, "!");
        assertThat(Reading.of(grid(A, " ") + "\n" + grid(B, " & ")).boards()).containsExactly(A, B);
    }

    @Test
    void cellsAmongWordsAreNotSkipped() {
        assertThat(Reading.of(grid(A, "").repeat(2) + "My program found this solution for it: " + B)
                        .boards())
                .containsExactly(A, A, B);
        assertThat(Reading.of(grid(A, "") + "\n" + grid(B, "").replace("\n", " checked\n"))
                        .boards())
                .containsExactly(A, "!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"| R%1$d | %3$s |", "| %2$c | %3$s |", "| Row %1$d | %3$s |"})
    void aLabelDoesNotMakeProseOfASparseRow(String format) {
        String sparse = "5" + ".".repeat(9) + "2" + ".".repeat(69) + "7";
        String table = rows(sparse, " | ", (r, row) -> format.formatted(r + 1, 'A' + r, row.replace('.', ' ')));

        assertThat(Reading.of(table).boards()).containsExactly(sparse);
        assertThat(Reading.of(grid(A, " ") + "\n" + table).boards()).containsExactly(A, sparse);
        assertThat(Reading.of(table.replace("| 2 |", "| O |")).errors())
                .singleElement()
                .asString()
                .contains("row 2, column 2: 'O'");
    }

    @Test
    void anEmptyMarkdownHeaderDoesNotMakeUpForALostRow() {
        String table = "| | | | | | | | | |\n|---|---|\n" + rows(A, " | ", (r, row) -> "| " + row + " |");

        assertThat(Reading.of(table.replaceFirst("\\| 4 \\| 5 \\| 6 \\| 7 \\| 8 \\| 9 \\| 1.*\n", ""))
                        .errors())
                .containsExactly("3: 8 rows; a 9x9 board has 9");
    }

    @Test
    void gridsThatASeparatorEndsOutliveAShortOneAfterThem() {
        assertThat(Reading.of(String.join(EMPTY_ROW, sheet(A), sheet(B), sheet(A).substring(18)))
                        .boards())
                .containsExactly(A, B, "!");
    }

    @Test
    void aLongRowOfAMatrixDoesNotMakeUpForAShortOne() {
        String matrix = "A = [" + grid(A, " ").strip().replace("\n", ";\n") + "];";

        assertThat(Reading.of(matrix).boards()).containsExactly(A);
        assertThat(Reading.of(matrix.replaceFirst(";\n4", " 4;\n")).boards()).containsExactly("!");
    }

    @Test
    void aBoardStartsAtItsFirstRow() {
        Reading reading = Reading.of("Grid 1\n+---+\n" + grid(A, "") + "+---+\n\nGrid 2\n" + grid(B, ""));

        assertThat(reading.lines()).containsExactly(3L, 15L);
        assertThat(reading.skippedLines()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "Next\n", "---------\n"})
    void aLostOrExtraRowSpoilsItsOwnGridAlone(String between) {
        String lost = grid(A, "").substring(10);
        String extra = grid(A, "") + "123456789\n";

        Reading reading = Reading.of(String.join(between, lost, grid(B, ""), extra, grid(B, "")));

        assertThat(reading.boards()).containsExactly("!", B, "!", B);
        assertThat(reading.errors()).containsExactly("1: 8 rows; a 9x9 board has 9", "20: 10 rows; a 9x9 board has 9");
    }

    @Test
    void aRunThatDoesNotDivideIsOneReport() {
        assertThat(Reading.of(grid(A, "").substring(10) + grid(B, "") + grid(A, ""))
                        .errors())
                .containsExactly("1: 26 rows, up to line 26, do not divide into grids of 9");
    }

    @Test
    void bandsAreNeverJoinedAcrossGrids() {
        String banded = rows(B, "", (r, row) -> row + (r % 3 == 2 ? "\n" : ""));

        assertThat(Reading.of(banded.substring(10) + banded).boards()).containsExactly("!", B);
        assertThat(Reading.of(banded.substring(31) + "\n" + banded).boards()).containsExactly("!", B);
        assertThat(Reading.of(banded.substring(31) + banded).boards()).containsExactly("!");
        assertThat(Reading.of(grid(A, "").substring(30) + "\n" + grid(B, "")).boards())
                .containsExactly("!", B);
    }

    @Test
    void anEmptyLineInsideABandEndsTheGrid() {
        assertThat(Reading.of(rows(A, "", (r, row) -> row + (r == 3 ? "\n" : "")))
                        .boards())
                .containsOnly("!");
    }

    @Test
    void anEmptyRowIsBlanksInsideAGridAndASeparatorAfterOne() {
        String top = ".".repeat(9) + A.substring(9);
        String bottom = A.substring(0, 72) + ".".repeat(9);
        String empty = ".".repeat(81);

        assertThat(Reading.of(String.join(EMPTY_ROW, sheet(top), sheet(top), sheet(bottom), sheet(empty), sheet(B)))
                        .boards())
                .containsExactly(top, top, bottom, empty, B);
    }

    @Test
    void aFirstRowThatCountsIsARowWhereTheGridNeedsIt() {
        String board = ".12345678" + ".".repeat(72);

        assertThat(Reading.of(grid(board.replace('.', '0'), ",")).boards()).containsExactly(board);
        assertThat(Reading.of("1 2 3 4 5 6 7 8 9\n" + grid(B, " ")).boards()).containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"~", "o", "·", " ", "1479"})
    void unknownBlanksAreRefusedBesideAGoodGrid(String blank) {
        String between = blank.equals(" ") ? "" : " ";

        assertThat(Reading.of(grid(A, between) + "\n" + grid(PUZZLE, between).replace(".", blank))
                        .boards())
                .containsExactly(A, "!");
    }

    @Test
    void aBoardOnOneLineAmongGridsIsRead() {
        assertThat(Reading.of(PUZZLE + "\n" + grid(A, " ")).boards()).containsExactly(PUZZLE, A);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", EMPTY_ROW, "0,1,2,3,4,5,6,7,8\n"})
    void moreGridsThanAreHeldBackAreAllRead(String before) {
        Reading reading = Reading.of((before + sheet(PUZZLE)).repeat(9001));

        assertThat(reading.boards()).isEqualTo(Collections.nCopies(9001, PUZZLE));
        assertThat(reading.skippedLines()).isEqualTo(before.isEmpty() ? 0 : 9001);
    }

    @Test
    void aVeryLongRunThatDoesNotDivideIsStillReported() {
        assertThat(Reading.of(grid(A, "").repeat(9000).substring(10)).boards()).endsWith("!");
    }

    @Test
    void anUnusualSizeAsksForItsBoxes() {
        String eight = "12345678".repeat(8);

        assertThat(Reading.of(grid(eight, " ")).errors())
                .singleElement()
                .asString()
                .endsWith("(8x8 needs --box)");
        assertThat(Reading.of(grid(eight, " "), "box", "2x4").boards()).containsExactly(eight);
    }

    @Test
    void gridsHaveNoFields() {
        assertThatThrownBy(() -> Reading.of(grid(A, ""), "field", "1")).hasMessageContaining("no field");
    }

    private static String sheet(String board) {
        return grid(board, ",").replace(".", "");
    }

    private static String rows(String board, String between, BiFunction<Integer, String, String> dress) {
        List<String> rows = grid(board, between).lines().toList();
        return IntStream.range(0, 9)
                .mapToObj(r -> dress.apply(r, rows.get(r)) + "\n")
                .collect(Collectors.joining());
    }
}
