package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sudoku.boardtext.Reading.A;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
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
    void gzipThatIsCutInsideALongJsonLineEnds() throws IOException {
        Random random = new Random(1);
        String note =
                random.ints(600_000, 'a', 'z').mapToObj(Character::toString).collect(Collectors.joining());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write((("{\"board\":\"" + A + "\"}\n").repeat(100) + "{\"note\":\"" + note).getBytes(UTF_8));
        }
        BoardText text = Reading.open(new ByteArrayInputStream(packed.toByteArray(), 0, packed.size() - 1000));

        assertThatIOException().isThrownBy(() -> {
            for (int batch = 0; batch < 10; batch++) {
                text.next();
            }
        });
    }
}
