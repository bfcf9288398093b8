package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.binary.BinaryFormat.NPY;
import static sudoku.adapters.binary.BinaryFormat.XLSX;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.adapters.binary.Reading.Asked;

class CountingFromZeroTest {
    private static final String FROM_ZERO = "012345" + "345012" + "120453" + "453120" + "201534" + "534201";
    private static final String FROM_ONE = "123456" + "456123" + "231564" + "564231" + "312645" + "645312";
    private static final String ADVICE = "no board has a 6, so 0 may be a value and not a blank;"
            + " say which with --symbols 012345 or --symbols 123456";

    @Test
    void anArrayThatCountsFromZeroIsRefusedEvenWithUpToThreeZerosTooMany() {
        assertThat(array(FROM_ZERO)).containsExactly("error: " + ADVICE);
        assertThat(array("0000" + FROM_ZERO.substring(4))).containsExactly("error: " + ADVICE);
    }

    @Test
    void moreZerosThanThatAreBlanks() {
        assertThat(array("00000" + FROM_ZERO.substring(5)))
                .singleElement()
                .asString()
                .startsWith("1: .....5");
    }

    @Test
    void zerosBesideAnotherKindOfBlankAreRefusedHoweverManyTheyAre() throws IOException {
        byte[] cells = Npy.values("1" + "0".repeat(35));
        cells[1] = -1;

        assertThat(Reading.entries(NPY, Npy.array("|i1", false, "(6, 6)", cells)))
                .containsExactly("error: " + ADVICE);
        assertThat(new Drawing().bordered("B2", "1." + "0".repeat(34)).entries())
                .containsExactly("2: " + ADVICE);
    }

    @Test
    void oneBoardWithTheHighestValueShowsThatAllCountFromOne() throws IOException {
        assertThat(array(FROM_ZERO + FROM_ONE)).hasSize(2).endsWith("2: " + FROM_ONE);
        assertThat(new Drawing()
                        .bordered("B2", FROM_ZERO)
                        .bordered("B9", FROM_ONE)
                        .entries())
                .containsExactly("2: " + FROM_ZERO.replace('0', '.'), "9: " + FROM_ONE);
    }

    @Test
    void symbolsSayWhatZeroIs() throws IOException {
        byte[] workbook = new Drawing().bordered("B2", FROM_ZERO).bytes();

        assertThat(Reading.entries(XLSX, workbook)).containsExactly("2: " + ADVICE);
        assertThat(Reading.entries(XLSX, workbook, new Asked("012345"))).containsExactly("2: " + FROM_ONE);
        assertThat(Reading.entries(XLSX, workbook, new Asked("123456")))
                .containsExactly("2: " + FROM_ZERO.replace('0', '.'));
    }

    @Test
    void theSymbolsOfALargeGridAlsoNameItsTwoDigitNumbers() throws IOException {
        Drawing fromZero = new Drawing().ruled("B2", 16, 16).across("B2", "0", "9", "10", "15");
        Drawing fromOne = new Drawing().ruled("B2", 16, 16).across("B2", "1", "10", "11", "16");

        assertThat(Reading.entries(XLSX, fromZero.bytes(), new Asked("0123456789ABCDEF")))
                .isEqualTo(fromOne.entries());
    }

    @Test
    void theZerosOfAPuzzleOrItsAnswerAreBlanks() throws IOException {
        Asked paired = new Asked("", bytes -> {}, "", true);
        String read = "1: " + FROM_ZERO.replace('0', '.');

        assertThat(Reading.entries(NPY, Npy.int8("(6, 6)", FROM_ZERO), paired)).containsExactly(read);
        assertThat(Reading.entries(XLSX, new Drawing().bordered("A1", FROM_ZERO).bytes(), paired))
                .containsExactly(read);
    }

    private static List<String> array(String boards) {
        return Reading.entries(NPY, Npy.int8("(" + boards.length() / 36 + ", 36)", boards));
    }
}
