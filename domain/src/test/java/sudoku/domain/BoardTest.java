package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @Test
    void allFactoriesMakeTheSameBoard() {
        Board numbers = Board.of(new int[][] {{1, 0}, {2, 1}});

        assertThat(Board.of(new char[][] {{'1', '.'}, {'2', '1'}}))
                .isEqualTo(numbers)
                .hasSameHashCodeAs(numbers);
        assertThat(Board.of(new char[][] {{'1', '0'}, {'2', '1'}})).isEqualTo(numbers);
        assertThat(Board.of(2, new byte[] {9, 1, 0, 2, 1, 9}, 1)).isEqualTo(numbers);
        assertThat(numbers)
                .hasToString("1.21")
                .isNotEqualTo(Boards.parse("1.22"))
                .isNotEqualTo("1.21");
        assertThat(numbers.hashCode()).isNotEqualTo(Boards.parse("1.22").hashCode());
        assertThat(numbers.value(new Cell(2, 1))).isEqualTo(2);
    }

    @Test
    void readsBackItsOwnLine() {
        Random random = new Random(1);
        for (BoxShape box : BoxShape.USUAL) {
            Board board = Boards.random(box, random);

            assertThat(Board.parse(board.toString())).isEqualTo(board);
        }
        assertMalformed(() -> Board.parse("12345"), "5 cells make no square board; 9x9 has 81");
        assertMalformed(() -> Board.parse(""), "0 rows; a board has 1 to 25");
    }

    @Test
    void emptyBoardsOfTwoSizesDiffer() {
        assertThat(Board.parse(".")).isNotEqualTo(Board.parse("...."));
    }

    @Test
    void lettersInEitherCaseAreValuesPastNine() {
        assertThat(Boards.parse("aG" + ".".repeat(254)).toString()).startsWith("AG.");
    }

    @Test
    void changingTheArrayAfterwardsChangesNoBoard() {
        byte[] values = {1};
        Board board = Board.of(1, values, 0);
        values[0] = 0;

        assertThat(board).hasToString("1");
    }

    @ParameterizedTest
    @ValueSource(ints = {-3, 3, 257, Integer.MIN_VALUE})
    void aValueOutOfRangeIsNamedWithItsPlace(int value) {
        assertMalformed(
                () -> Board.of(new int[][] {{1, 2}, {value, 1}}), "row 2, column 1: " + value + " is not from 1 to 2");
        assertMalformed(
                () -> Board.of(new int[][] {{1, 2}, {2, value}}), "row 2, column 2: " + value + " is not from 1 to 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 9, 25})
    void noPlaceEscapesTheCheckOfRangeOrOfBlanks(int size) {
        for (int position = 0; position < size * size; position++) {
            byte[] values = new byte[size * size];
            Arrays.fill(values, (byte) size);
            assertThat(Board.of(size, values, 0).blanks()).isZero();
            values[position] = 0;
            assertThat(Board.of(size, values, 0).blanks()).isOne();
            for (int bad : new int[] {size + 1, 127, -1, -128}) {
                values[position] = (byte) bad;
                assertMalformed(
                        () -> Board.of(size, values, 0),
                        Cell.at(position, size) + ": " + bad + " is not from 1 to " + size);
            }
        }
    }

    @Test
    void otherMalformedBoardsSayWhy() {
        assertMalformed(
                () -> Board.of(new int[][] {{1, 2}, {1}}), "row 2 has 1 cells; a board of 2 rows has 2 in each");
        assertMalformed(() -> Board.of(new int[0][]), "0 rows; a board has 1 to 25");
        assertMalformed(() -> Board.of(26, new byte[676], 0), "26 rows; a board has 1 to 25");
        assertMalformed(() -> Boards.parse("12-1"), "row 2, column 1: '-' is no value");
        assertThatThrownBy(() -> Board.of(2, new byte[4], 1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1,0", "3,1", "1,3"})
    void aCellOutsideTheBoardHasNoValue(int row, int column) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Boards.parse("1221").value(new Cell(row, column)))
                .withMessageContaining("outside a 2x2 board");
    }

    @Test
    void namesTheGivensThatAnAnswerChangesOrErases() {
        Board puzzle = Boards.parse("12.. .... .... ...4");

        assertThat(Boards.parse("1234 3412 2143 4324").changedGivens(puzzle)).isEmpty();
        assertThat(Boards.parse("1.34 3412 2143 4321").changedGivens(puzzle))
                .containsExactly(new ChangedGiven(new Cell(1, 2), 2, 0), new ChangedGiven(new Cell(4, 4), 4, 1));
    }

    @Test
    void noPlaceEscapesTheCheckOfGivens() {
        Board answer = Boards.of(9, at -> 7);
        for (int position = 0; position < 81; position++) {
            Board puzzle = Boards.with(Boards.of(9, at -> 0), position, 7);
            assertThat(answer.changedGivens(puzzle)).isEmpty();
            assertThat(Boards.with(answer, position, 0).changedGivens(puzzle)).hasSize(1);
            assertThat(Boards.with(answer, position, 6).changedGivens(puzzle)).hasSize(1);
        }
    }

    @Test
    void aPuzzleMustBeOfTheBoardsSize() {
        assertMalformed(
                () -> Boards.parse("1221").changedGivens(Boards.parse("1")), "a 2x2 board does not fit the 1x1 puzzle");
    }

    private static void assertMalformed(ThrowingCallable making, String message) {
        assertThatThrownBy(making).isInstanceOf(MalformedBoardException.class).hasMessage(message);
    }
}
