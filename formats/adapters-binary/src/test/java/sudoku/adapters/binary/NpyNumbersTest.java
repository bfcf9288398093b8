package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each number is given by its bytes from the highest down, and is read in both byte orders. */
class NpyNumbersTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            i1,  09, 9
            i1,  ff, .
            u1,  09, 9
            i2,  0009, 9
            i2,  ffff, .
            u4,  00000009, 9
            i4,  ffffffff, .
            i8,  0000000000000009, 9
            i8,  ffffffffffffffff, .
            f2,  4880, 9
            f2,  3c00, 1
            f2,  bc00, .
            f2,  7e00, .
            f2,  8000, .
            f4,  41100000, 9
            f4,  7fc00000, .
            f8,  4022000000000000, 9
            f8,  bff0000000000000, .
            f8,  fff8000000000000, .
            f12, 000040029000000000000000, 9
            f16, 00007f12345640029000000000000000, 9
            f16, 00007f12345600000000000000000000, .
            f16, 0000000000007fffc000000000000000, .
            f16, 40022000000000000000000000000000, 9
            f16, bfff0000000000000000000000000000, .
            """)
    void valuesAndBlanksAreReadInEveryType(String type, String hex, String cell) {
        assertThat(inBothOrders(type, hex)).containsOnly("1: " + ".".repeat(11) + cell + ".".repeat(69));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            i1,  0a, 10
            i1,  fe, -2
            u1,  ff, 255
            i2,  0105, 261
            u2,  ffff, 65535
            i8,  0000000100000005, 4294967301
            u8,  ffffffffffffffff, 18446744073709551615
            f2,  4100, 2.5
            f2,  0001, 5.9604645E-8
            f2,  7c00, Infinity
            f4,  40066666, 2.1
            f4,  43828000, 261.0
            f8,  4004000000000000, 2.5
            f8,  fff0000000000000, -Infinity
            f16, 0000000000004000a000000000000000, 2.5
            f16, 40004000000000000000000000000000, 2.5
            f16, 00000000000000018000000000000000, 4.9E-324
            """)
    void anyOtherNumberIsNamedWithItsCell(String type, String hex, String shown) {
        assertThat(inBothOrders(type, hex))
                .containsOnly("1: row 2, column 3: '" + shown + "' is neither a blank nor a value from 1 to 9");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            |O,      Python objects
            |b1,     booleans
            <c16,    complex numbers
            <U1,     strings
            |S81,    strings
            <M8[ns], type 'M8[ns]'
            <i3,     type 'i3'
            <,       type ''
            """)
    void anyOtherTypeIsRefusedByName(String descr, String name) {
        assertThat(Reading.entries(BinaryFormat.NPY, Npy.array(descr, false, "(9, 9)", new byte[81])))
                .singleElement()
                .asString()
                .startsWith("error: an array of " + name);
    }

    @Test
    void aMinusOneLateInABatchLeavesTheBoardsAroundItAlone() {
        byte[] cells = Npy.values("1".repeat(16) + "2".repeat(16) + "3".repeat(16));
        cells[16] = -1;

        assertThat(Reading.entries(BinaryFormat.NPY, Npy.array("|i1", false, "(3, 16)", cells)))
                .containsExactly("1: " + "1".repeat(16), "2: ." + "2".repeat(15), "3: " + "3".repeat(16));
    }

    @Test
    void theUnsetPaddingOfALongDoubleZeroIsNoNumber() {
        String paddedZero = "3fff" + "0".repeat(28); // 1 in 128 bits
        String three = "0000000000004000c000000000000000";
        byte[] data = HexFormat.of().parseHex(three + paddedZero.repeat(80));

        assertThat(read(">f16", data)).isEqualTo("1: 3" + ".".repeat(80));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(4, 4, 4)", "(4, 16)"})
    void aOneHotBoardIsRefusedByName(String shape) {
        assertThat(Reading.entries(BinaryFormat.NPY, Npy.int8(shape, "1000010000100001".repeat(4))))
                .singleElement()
                .asString()
                .startsWith("error: a one-hot array");
    }

    @Test
    void symbolsNameTheValuesOfAnArrayThatCountsFromZero() {
        byte[] cells = Npy.values("0123230110323210" + "0123230110323214");
        cells[1] = -1;

        assertThat(Reading.entries(
                        BinaryFormat.NPY, Npy.array("|i1", false, "(2, 16)", cells), new Reading.Asked("0123")))
                .containsExactly("1: 1.34341221434321", "2: row 4, column 4: '4' is neither a blank nor one of 0123");
    }

    @Test
    void symbolsThatAreNoNumbersAreRefused() {
        assertThat(Reading.entries(BinaryFormat.NPY, Npy.int8("(4, 4)", "1".repeat(16)), new Reading.Asked("WXYZ")))
                .containsExactly("error: an array holds numbers, so its --symbols must be digits, such as 012345678");
    }

    /** An empty board with the number in row 2, column 3. */
    private static List<String> inBothOrders(String type, String hex) {
        byte[] number = HexFormat.of().parseHex(hex);
        byte[] big = new byte[81 * number.length];
        byte[] little = big.clone();
        for (int i = 0; i < number.length; i++) {
            big[11 * number.length + i] = number[i];
            little[12 * number.length - 1 - i] = number[i];
        }
        return List.of(read(">" + type, big), read("<" + type, little));
    }

    /** The size is given, or zeros beside another blank would be refused. */
    private static String read(String descr, byte[] data) {
        InputStream file = new ByteArrayInputStream(Npy.array(descr, false, "(9, 9)", data));
        return String.join("\n", Reading.entries(BinaryFormat.NPY, file, OptionalInt.of(9)));
    }
}
