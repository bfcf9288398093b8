package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.complaints;
import static sudoku.boardtext.Reading.grid;
import static sudoku.boardtext.Reading.rows;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Reading;
import sudoku.boardtext.TextOptions;

class CountingFromZeroTest {
    private static final String FROM_ZERO = A.replace('9', '0');
    private static final String REFUSAL =
            "no board has a 9, so 0 may be a value and not a blank; say which with --symbols 012345678 or --symbols 123456789";

    @Test
    void aBoardThatCountsFromZeroIsRefusedInEveryLayout() {
        String clash = "00" + FROM_ZERO.substring(2);

        for (String text : List.of(
                clash + "\n" + FROM_ZERO + "\n",
                "id,board\n9," + clash,
                grid(clash, " "),
                grid(clash, ".0,").replace("\n", ".0\n"),
                "[\n" + rows(clash) + "\n]",
                "{\"board\":" + rows(clash) + "}\n")) {
            assertThat(complaints(text)).as(text).isEqualTo(REFUSAL);
        }
    }

    @Test
    void zerosBesideAnotherKindOfBlankAreRefused() {
        assertThat(complaints(PUZZLE.replace('9', '0'))).isEqualTo(REFUSAL);
    }

    @Test
    void aPuzzleThatOnlyLacksANineIsRead() {
        assertThat(complaints(PUZZLE.replaceAll("[9.]", "0"))).isEmpty();
        assertThat(complaints(A.replace('9', '.'))).isEmpty();
    }

    @Test
    void twelveZerosMayBeAValueAndThirteenAreBlanks() {
        assertThat(complaints("000" + FROM_ZERO.substring(3))).isEqualTo(REFUSAL);
        assertThat(complaints("0000" + FROM_ZERO.substring(4))).isEmpty();
    }

    @Test
    void theWholeHeadDecides() {
        assertThat(complaints((FROM_ZERO + "\n").repeat(500) + A)).isEmpty();
        assertThat(complaints((PUZZLE.replace('9', '.') + "\n").repeat(500) + FROM_ZERO))
                .isEqualTo(REFUSAL);
    }

    @Test
    void aNineInAFieldThatIsNotCheckedSettlesNothing() {
        assertThat(complaints("key,mine\n" + A + "," + FROM_ZERO, "field", "mine"))
                .isEqualTo(REFUSAL);
    }

    @Test
    void anOptionAPuzzleOrASmallSizeSettlesIt() throws IOException {
        assertThat(complaints(FROM_ZERO, "box", "3x3")).isEmpty();
        assertThat(complaints(FROM_ZERO, "symbols", "123456789")).isEmpty();
        assertThat(complaints("puzzle,answer\n" + FROM_ZERO + "," + FROM_ZERO)).isEmpty();
        assertThat(complaints("1230301221030321")).isEmpty();
        for (TextOptions options : List.of(boards().puzzlesApart(9), boards().arePuzzles(true))) {
            assertThat(BoardText.open(Reading.stream(FROM_ZERO), options).size())
                    .isEqualTo(9);
        }
    }

    @Test
    void theSymbolsThatTheRefusalNamesReadNumbersPastNine() {
        String row = IntStream.range(0, 12).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n"));
        String grid = row.replace("0 1 ", "1 0 ").repeat(12);

        assertThat(complaints(grid)).contains("--symbols 0123456789AB ");
        assertThat(Reading.of(grid, "symbols", "0123456789AB").boards()).containsExactly("213456789ABC".repeat(12));
    }

    private static TextOptions boards() {
        return new TextOptions(TextOptions.Purpose.BOARDS);
    }
}
