package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import sudoku.adapters.format.InputFormat;

/** What every {@link InputFormat} does. A format's test extends this, and says how to write boards in it. */
abstract class InputFormatContract {
    static final String SOLVED = "1234341221434321";
    static final String OPEN = "1.3.34.2.14343..";

    private static final List<String> BOARDS = List.of(SOLVED, OPEN, SOLVED);
    private static final List<String> ENTRIES = List.of("1: " + SOLVED, "2: " + OPEN, "3: " + SOLVED);

    abstract InputFormat format();

    /** A file of 4×4 boards, in which the first is on line 1, the second on line 2, and so on. */
    abstract byte[] file(List<String> boards) throws IOException;

    @Test
    void itsNameIsOneWordInLowerCase() {
        assertThat(format().name()).matches("[a-z0-9]+");
    }

    @Test
    void itAloneRecognisesItsFilesBySixteenBytes() throws IOException {
        byte[] head = Arrays.copyOf(file(BOARDS), 16);

        assertThat(BinaryModule.formats())
                .filteredOn(format -> format.recognises(head))
                .extracting(InputFormat::name)
                .containsExactly(format().name());
    }

    @Test
    void itLeavesTextAlone() {
        assertThat(List.of("", "1", SOLVED, "PK,puzzle,answer", "NUMPY 1.24 wrote this", "[[1,2,3,4],[3,4,"))
                .noneMatch(text -> format().recognises(text.getBytes(UTF_8)));
    }

    @Test
    void manyBoardsComeInOrderWithTheirLines() throws IOException {
        List<String> boards =
                IntStream.range(0, 5000).mapToObj(i -> BOARDS.get(i % 3)).toList();

        assertThat(Reading.entries(format(), file(boards)))
                .isEqualTo(IntStream.range(0, 5000)
                        .mapToObj(i -> (i + 1) + ": " + boards.get(i))
                        .toList());
    }

    @Test
    void aDamagedBoardIsAnEntryAndTheNextIsStillRead() throws IOException {
        assertThat(Reading.entries(format(), file(List.of(SOLVED, "1234347221434321", OPEN))))
                .containsExactly(
                        "1: " + SOLVED,
                        "2: row 2, column 3: '7' is neither a blank nor a value from 1 to 4",
                        "3: " + OPEN);
    }

    @Test
    void itReadsAStreamThatTricklesAndLeavesItOpen() throws IOException {
        InputStream trickle = new ByteArrayInputStream(file(BOARDS)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }

            @Override
            public void close() {
                throw new AssertionError("the caller closes the stream");
            }
        };

        assertThat(Reading.entries(format(), trickle, OptionalInt.empty())).isEqualTo(ENTRIES);
    }

    @Test
    void aFileThatIsCutAnywhereEndsInAnErrorAfterRightBoardsOnly() throws IOException {
        byte[] file = file(BOARDS);
        for (int length = 6; length < file.length; length += 1 + file.length / 200) {
            List<String> entries = Reading.entries(format(), Arrays.copyOf(file, length));

            int boards = entries.size() - 1;
            assertThat(entries.subList(0, boards)).isEqualTo(ENTRIES.subList(0, boards));
            assertThat(entries.get(boards)).startsWith("error: ").contains("cut short");
        }
    }

    @Test
    void aChangedByteGivesEntriesOrAnErrorInPlainWords() throws IOException {
        byte[] file = file(BOARDS);
        for (int at = 6; at < file.length; at += 1 + file.length / 200) {
            byte[] changed = file.clone();
            changed[at] ^= 0x55;

            assertThat(Reading.entries(format(), changed))
                    .as("byte %s", at)
                    .isNotEmpty()
                    .noneMatch(entry -> entry.matches("(?s).*(Exception|null|java\\.).*"));
        }
    }

    @Test
    void aStreamThatFailsIsReportedInItsOwnWords() throws IOException {
        byte[] file = file(BOARDS);
        InputStream failing = new SequenceInputStream(
                new ByteArrayInputStream(file, 0, file.length - 1),
                new BrokenInputStream(() -> new IOException("no disk")));

        assertThat(Reading.entries(format(), failing, OptionalInt.empty())).endsWith("error: no disk");
    }
}
