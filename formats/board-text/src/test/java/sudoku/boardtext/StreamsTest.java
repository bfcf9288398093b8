package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stray bytes, pipes and limits. */
class StreamsTest {
    @Test
    void strayBytesInATitleDoNoHarm() {
        for (String text : List.of("Rätsel für März\n" + A, "{\"title\":\"März\",\"board\":\"" + A + "\"}")) {
            assertThat(read(text.getBytes(Charset.forName("windows-1252"))).boards())
                    .containsExactly(A);
        }
    }

    @Test
    void aPipeThatDripsIsReadLikeAFile() {
        byte[] lines = (A + "\r\n\r\n" + B + "\r" + A).getBytes(UTF_8);

        assertThat(Reading.of(dripping(lines)).lines()).containsExactly(1L, 3L, 4L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\n", "%s\r\n", "id,board\n1,%s\n", "1%s\n", "{\"board\":\"%s\"}\n", "[\"%s\"]\n"})
    void oneLineIsAnsweredWithoutWaitingForMore(String format) throws IOException {
        InputStream silent = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                throw new AssertionError("a pipe would block here");
            }
        };
        InputStream in = new SequenceInputStream(Reading.stream(format.replace("%s", A)), silent);

        List<Finding> findings = new ArrayList<>();
        Reading.open(in).next().readInto(findings::add);

        assertThat(findings).hasSize(1);
    }

    @Test
    void anEndlessLineIsRefusedAfterOneMebibyte() {
        assertThatThrownBy(() -> Reading.of(endless("", '1'))).hasMessageContaining("1 MiB");
        assertThat(Reading.of(endless(A + "\n", '1')).errors())
                .containsExactly("2: the line is longer than 1 MiB; reading stops here");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"board\":\"x", "[[1,2, ", "{\"a\":1,#x"})
    void anEndlessJsonValueIsRefusedAfterOneMebibyte(String start) {
        assertThat(Reading.of(endless(start, start.charAt(start.length() - 1))).errors())
                .singleElement()
                .asString()
                .contains("1 MiB");
    }

    @Test
    void aLineOfOneMebibyteIsAllowed() {
        assertThat(Reading.of("#".repeat(1 << 20) + "\n" + A).boards()).containsExactly(A);
    }

    @Test
    void jsonNestsAtMost32Levels() {
        assertThat(Reading.of("[".repeat(32) + '"' + A + '"' + "]".repeat(32)).boards())
                .containsExactly(A);
        assertThat(Reading.of("[".repeat(33) + '"' + A + '"' + "]".repeat(33)).errors())
                .singleElement()
                .asString()
                .contains("32 levels");
        assertThat(Reading.of(endless("", '[')).errors())
                .singleElement()
                .asString()
                .contains("32 levels");
    }

    private static Reading read(byte[] bytes) {
        return Reading.of(new ByteArrayInputStream(bytes));
    }

    private static InputStream endless(String start, char repeated) {
        return new SequenceInputStream(Reading.stream(start), new InputStream() {
            private int count;

            @Override
            public int read() {
                assertThat(++count < 2 << 20).isTrue();
                return repeated;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) read());
                count += length;
                return length;
            }
        });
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
}
