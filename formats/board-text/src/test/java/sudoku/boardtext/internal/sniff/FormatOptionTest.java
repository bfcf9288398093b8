package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** With {@code format}, an input is read so or refused. */
class FormatOptionTest {
    private static final Map<String, String> SAMPLES = Map.of(
            "records", "id,board\n1," + A + "\n",
            "grids", Reading.grid(A, " "),
            "json", Reading.json("{'board':'" + A + "'}"));

    @ParameterizedTest
    @ValueSource(strings = {"records", "grids", "json"})
    void anInputIsReadInTheFormatThatItHas(String format) {
        assertThat(Reading.of(SAMPLES.get(format), "format", format).boards()).containsExactly(A);
    }

    @ParameterizedTest
    @CsvSource({"records,json", "grids,json", "grids,records"})
    void anInputOfAnotherFormatDoesNotPass(String actual, String told) {
        assertThat(Reading.passes(SAMPLES.get(actual), "format", told)).isFalse();
    }

    @Test
    void textThatIsNoJsonIsCalledThat() {
        assertThat(Reading.complaints(SAMPLES.get("records"), "format", "json")).contains("JSON");
    }

    @Test
    void sixteenLinesOfSixteenCellsAreOneGridOrSixteenRecordsAsTold() {
        String text = "12.4.4.22..3.3.1\n".repeat(16);

        assertThat(Reading.of(text, "format", "records").boards()).hasSize(16).containsOnly("12.4.4.22..3.3.1");
        assertThat(Reading.of(text, "format", "grids").boards()).containsExactly(text.replace("\n", ""));
    }
}
