package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.application.BoardSource;
import sudoku.application.Entry;

class NpyFormatTest extends InputFormatContract {
    @Override
    InputFormat format() {
        return BinaryFormat.NPY;
    }

    @Override
    byte[] file(List<String> boards) {
        return Npy.int8("(" + boards.size() + ", 4, 4)", String.join("", boards));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (4, 4)      |   | 1  | 4
            (81,)       |   | 1  | 9
            (9, 9)      |   | 1  | 9
            (9L, 9L)    |   | 1  | 9
            (9, 9)      | 3 | 9  | 3
            (9, 81)     |   | 9  | 9
            (9, 9, 9)   |   | 9  | 9
            (2, 6, 6)   |   | 2  | 6
            (7, 7)      |   | 1  | 7
            (3, 25)     |   | 3  | 5
            (25, 25)    |   | 1  | 25
            (2, 625)    |   | 2  | 25
            (16, 16)    |   | 16 | 4
            (16, 16)    | 16| 1  | 16
            (1, 16, 16) | 4 | 1  | 16
            """)
    void aShapeAndTheSizeThatIsAskedForGiveTheBoards(String shape, Integer asked, int boards, int size) {
        byte[] file = Npy.int8(shape, "2".repeat(boards * size * size));

        assertThat(read(file, asked)).hasSize(boards).endsWith(boards + ": " + "2".repeat(size * size));
    }

    @Test
    void sixteenRowsOfSixteenAreOneBoardIfOverAThirdOfTheFilledCellsAreAboveFour() {
        byte[] aThird = Npy.int8("(16, 16)", "145" + ".".repeat(253));
        byte[] more = Npy.int8("(16, 16)", "14455" + ".".repeat(251));

        assertThat(read(aThird, null)).hasSize(16);
        assertThat(read(more, null)).containsExactly("1: 14455" + ".".repeat(251));
        assertThat(read(more, 4)).hasSize(16);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"()", "(9,)", "(80,)", "(8, 9)", "(2, 9, 8)", "(26, 26)", "(676,)", "(0, 0)", "(2, 9, 9, 1)"})
    void anyOtherShapeIsRefused(String shape) {
        assertThat(read(Npy.int8(shape, ""), null))
                .singleElement()
                .asString()
                .startsWith("error: an array of shape " + shape + " is no board");
    }

    @Test
    void oneBoardInFortranOrderIsReadByColumns() {
        assertThat(read(Npy.array("|i1", true, "(4, 4)", Npy.values("13.4.4133.4..23.")), null))
                .containsExactly("1: " + OPEN);
        assertThat(read(Npy.array("|i1", true, "(4, 4)", Npy.values("13.4.413374..23.")), null))
                .containsExactly("1: row 2, column 3: '7' is neither a blank nor a value from 1 to 4");
        assertThat(read(Npy.array("|i1", true, "(1, 16)", Npy.values(OPEN)), null))
                .containsExactly("1: " + OPEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(2, 4, 4)", "(2, 16)"})
    void aStackInFortranOrderIsRefusedWithTheCure(String shape) {
        assertThat(read(Npy.array("|i1", true, shape, Npy.values(OPEN + OPEN)), null))
                .singleElement()
                .asString()
                .contains("error: ", "Fortran order", "ascontiguousarray");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyVersionIsReadWithItsKeysInAnyOrder(int version) {
        byte[] header = Npy.header(version, "{\"shape\":(4,4),\"fortran_order\" : False,\"descr\":\"u1\"}");

        assertThat(read(Npy.join(header, Npy.values(OPEN)), null)).containsExactly("1: " + OPEN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            4 | {}                                                   | version 4.0
            1 | {'descr': [('quiz', '<i8')], 'shape': (4, 4)}        | a structured array
            1 | {'descr': '<i8', 'shape': (4, 4)}                    | its 'fortran_order' cannot be read
            1 | {'descr': '<i8', 'fortran_order': False, 'shape': (-1, 16)} | its 'shape' cannot be read
            1 | {'descr': '<i8', 'fortran_order': False, 'shape': (99999999999999999999, 16)} | its 'shape' cannot be read
            """)
    void aHeaderThatCannotBeUsedIsRefused(int version, String dict, String cause) {
        assertThat(read(Npy.header(version, dict), null))
                .singleElement()
                .asString()
                .contains("error: ", cause);
    }

    @Test
    void aHeaderThatClaimsGigabytesIsRefused() {
        byte[] header = Npy.header(2, "{}");
        header[11] = (byte) 0xFF;

        assertThat(read(header, null)).containsExactly("error: the .npy header is longer than 1 MiB");
    }

    @Test
    void theBoardsOfAnArrayThatClaimsMoreKeepTheirReports() {
        assertThat(read(Npy.int8("(9000000000000000000, 16)", SOLVED + OPEN + "12"), null))
                .containsExactly(
                        "1: " + SOLVED,
                        "2: " + OPEN,
                        "error: the array is cut short: it holds 2 of the 9000000000000000000 boards that its header"
                                + " declares");
    }

    @Test
    void arraysThatWereSavedToOneFileAreAllReadAndNumberedThrough() {
        byte[] file = Npy.join(file(List.of(SOLVED, OPEN)), file(List.of()), Npy.int8("(6, 6)", "6".repeat(36)));

        assertThat(read(file, null)).containsExactly("1: " + SOLVED, "2: " + OPEN, "3: " + "6".repeat(36));
    }

    @Test
    void anArrayThatNobodyReadsIsPassedOver() throws IOException {
        byte[] file = Npy.join(Npy.int8("(40, 7, 7)", "1".repeat(40 * 49)), file(List.of(OPEN)));
        try (Parts parts = format().open(new ByteArrayInputStream(file), OptionalInt.empty())) {
            assertThat(((Boards) parts.next()).size()).isEqualTo(7);
            assertThat(((Boards) parts.next()).source().next().read())
                    .extracting(Entry::line)
                    .containsExactly(41L);
        }
    }

    @Test
    void otherDataAfterTheArrayIsAnError() {
        assertThat(read(Npy.int8("(1, 16)", SOLVED + OPEN), null))
                .containsExactly(
                        "1: " + SOLVED, "error: more data follows board 1, where the header says the array ends");
    }

    @Test
    void anArrayLargerThanTheHeapComesInBatchesOfAFewHundredKilobytes() throws IOException {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream(Npy.array("<i8", false, "(20000, 25, 25)", new byte[0])), new InputStream() {
                    @Override
                    public int read() {
                        return 0;
                    }

                    @Override
                    public int read(byte[] zeros, int offset, int length) {
                        return length;
                    }
                });
        BoardSource source =
                ((Boards) format().open(endless, OptionalInt.empty()).next()).source();

        int batches = 0;
        while (source.next() != null) {
            batches++;
        }

        assertThat(20_000 * 625 * 8 / batches).isBetween(200_000, 300_000);
    }

    private List<String> read(byte[] file, Integer size) {
        return Reading.entries(
                format(), new ByteArrayInputStream(file), size == null ? OptionalInt.empty() : OptionalInt.of(size));
    }
}
