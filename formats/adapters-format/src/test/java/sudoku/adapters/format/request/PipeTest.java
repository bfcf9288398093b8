package sudoku.adapters.format.request;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Origin;
import sudoku.application.AttemptCase;

/** Nothing on the way to the reader waits for more of a pipe than its first line. */
class PipeTest {
    /** Fails where a real pipe would wait for ever. */
    private static InputStream thenSilent(String text) {
        return new FilterInputStream(Grading.stream(text)) {
            @Override
            public int read() throws IOException {
                assertThat(available()).as("bytes before the report").isPositive();
                return super.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                assertThat(available()).as("bytes before the report").isPositive();
                return super.read(into, offset, length);
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n", "{}\n", "{\"puzzle\":null}\n"})
    void aFirstLineThatIsShorterThanAFormatsFirstBytesIsRead(String line) {
        GradeRequest request = new GradeRequest(Grading.given("field=response", "puzzle-field=puzzle"), List.of());

        try (Inputs<AttemptCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            var source = requireNonNull(inputs.openPipe("in", thenSilent(line)).next());

            assertThat(requireNonNull(source.next()).read()).hasSize(1);
        }
    }
}
