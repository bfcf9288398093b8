package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** A host may bring older libraries. */
class DecodingTest {
    @Test
    void gzipIsOpenedWithoutTheBuilderThatCommonsCompressGainedIn128() throws IOException {
        try (InputStream compiled = Decoding.class.getResourceAsStream("Decoding$Inflated.class")) {
            assertThat(new String(compiled.readAllBytes(), ISO_8859_1))
                    .contains("GzipCompressorInputStream")
                    .doesNotContain("GzipCompressorInputStream$Builder");
        }
    }
}
