package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BinaryDataTest {
    @ParameterizedTest
    @CsvSource({
        "504152311504, Parquet, read_parquet",
        "4152524f5731, Arrow, read_feather",
        "d0cf11e0a1b11ae1, .xls, save it as .xlsx",
        "504b0304, zip, unpack it",
        "934e554d5059, NumPy, savetxt",
        "800495, pickle, numpy.save",
        "255044462d, PDF, as text",
        "28b52ffd, compressed, zstd -d",
        "0102000304, binary data, UTF-8"
    })
    void isRefusedByNameWithTheStepThatConvertsItThoughItHoldsABoard(String firstBytes, String name, String step) {
        HexFormat hex = HexFormat.of();
        byte[] input = hex.parseHex(firstBytes + "0a" + "31323334333431323231343334333231");

        assertThatThrownBy(() -> BoardReader.open(new ByteArrayInputStream(input)))
                .hasMessageContainingAll(name, step);
    }
}
