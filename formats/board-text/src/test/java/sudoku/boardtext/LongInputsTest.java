package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sudoku.boardtext.Reading.A;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only shows far into an input. */
class LongInputsTest {
    @ParameterizedTest
    @ValueSource(strings = {"My boards\n# for 12\" screens\n", "id,board\n\"1," + A + "\n"})
    void aStrayQuoteInTheHeadHidesNoBoard(String head) {
        String line = (head.startsWith("id") ? "2," : "") + A + "\n";

        assertThat(Reading.of(head + line.repeat(30_000)).boards())
                .hasSizeGreaterThanOrEqualTo(30_000)
                .containsOnly(A);
    }

    @Test
    void aStreamThatFailsInsideALongJsonLineEnds() {
        String start = ("{\"board\":\"" + A + "\"}\n").repeat(100) + "{\"note\":\"" + "n".repeat(600_000);
        BoardText text = Reading.open(new SequenceInputStream(Reading.stream(start), new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("it is cut short");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return read();
            }
        }));

        assertThatIOException().isThrownBy(() -> {
            for (int batch = 0; batch < 10; batch++) {
                text.next();
            }
        });
    }
}
