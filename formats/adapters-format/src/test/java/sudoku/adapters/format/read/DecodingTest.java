package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.read.Reading.A;
import static sudoku.adapters.format.read.Reading.B;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.Decoding;

/** Byte-order marks, UTF-16 and gzip are undone before any reader sees an input. */
class DecodingTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkTellsTheEncodingAlsoInsideGzip(String charset) throws IOException {
        for (String text : List.of("Rätsel\n" + Reading.grid(A, "│"), "{\"für\":\"" + A + "\"}")) {
            byte[] bytes = ("\uFEFF" + text).getBytes(Charset.forName(charset));

            assertThat(read(bytes).boards()).containsExactly(A);
            assertThat(read(gzip(bytes)).boards()).containsExactly(A);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\n", "[\"%s\"]\n", "grid"})
    void gzipThatIsCutShortEndsAfterTheBoardsBeforeIt(String format) throws IOException {
        String one = format.equals("grid") ? Reading.grid(A, "") + "\n" : format.replace("%s", A);
        byte[] whole = gzip(one.repeat(20_000).getBytes(UTF_8));

        Reading reading = read(Arrays.copyOf(whole, whole.length / 2));

        assertThat(reading.boards().subList(0, 1000)).containsOnly(A);
        assertThat(reading.errors()).last().asString().endsWith("broken gzip: it is cut short; reading stops here");
    }

    @Test
    void dataAfterTheEndOfGzipIsNotDropped() throws IOException {
        Reading reading = read(join(gzip((A + "\n").repeat(20_000).getBytes(UTF_8)), B.getBytes(UTF_8)));

        assertThat(reading.boards()).startsWith(A).endsWith("!");
    }

    @Test
    void aBoardAfterThousandsOfEmptyGzipMembersIsRead() throws IOException {
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        byte[] empty = gzip(new byte[0]);
        for (int i = 0; i < 20_000; i++) {
            members.writeBytes(empty);
        }

        assertThat(read(join(members.toByteArray(), gzip(B.getBytes(UTF_8)))).boards())
                .containsExactly(B);
    }

    @Test
    void theMembersOfGzipAreReadFromAPipeThatDrips() throws IOException {
        InputStream in = dripping(join(gzip((A + "\r\n" + B).getBytes(UTF_8)), gzip(("\n" + A).getBytes(UTF_8))));

        assertThat(read(in).boards()).containsExactly(A, B, A);
    }

    @Test
    void plainTextAppendedToUtf16IsNotSkipped() {
        assertThat(read(join((A + "\n").getBytes(UTF_16), (B + "\n").getBytes(UTF_8)))
                        .boards())
                .containsExactly(A, "!");
    }

    /** A host may bring older libraries. */
    @Test
    void gzipIsOpenedWithoutTheBuilderThatCommonsCompressGainedIn128() throws IOException {
        try (InputStream compiled = Decoding.class.getResourceAsStream("Decoding.class")) {
            assertThat(new String(compiled.readAllBytes(), ISO_8859_1))
                    .contains("GzipCompressorInputStream")
                    .doesNotContain("GzipCompressorInputStream$Builder");
        }
    }

    private static byte[] join(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private static InputStream dripping(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, 1));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }

    private static Reading read(byte[] bytes) {
        return read(new ByteArrayInputStream(bytes));
    }

    private static Reading read(InputStream in) {
        return Reading.of(BoardReader.open(in));
    }
}
