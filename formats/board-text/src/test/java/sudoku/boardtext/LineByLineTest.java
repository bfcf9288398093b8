package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.boardtext.Attempts.PUZZLE;
import static sudoku.boardtext.Attempts.WRONG;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Over a pipe, a program that names both fields waits for a report on each line before it writes the next. */
class LineByLineTest {
    private static final String RECORD = "{'puzzle':'" + PUZZLE + "','response':'" + WRONG + "'}";

    /** Fails where a real pipe would wait for ever. */
    private static final class Pipe extends InputStream {
        private ByteArrayInputStream sent = new ByteArrayInputStream(new byte[0]);

        void send(String line) {
            sent = new ByteArrayInputStream((Reading.json(line) + "\n").getBytes(UTF_8));
        }

        @Override
        public int read() {
            assertThat(sent.available()).as("bytes before the next report").isPositive();
            return sent.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            assertThat(sent.available()).as("bytes before the next report").isPositive();
            return sent.read(into, offset, length);
        }

        @Override
        public int available() {
            return sent.available();
        }
    }

    private static TextOptions named() {
        return Attempts.options().fields("response", "puzzle");
    }

    private static void assertEachLineGetsOneReport(String first) throws IOException {
        Pipe pipe = new Pipe();
        List<Finding> findings = new ArrayList<>();
        pipe.send(first);
        BoardText text = BoardText.open(pipe, named().live(true));
        text.next().readInto(findings::add);
        assertThat(findings).hasSize(1);

        pipe.send(RECORD);
        text.next().readInto(findings::add);
        assertThat(findings).hasSize(2).last().extracting(Attempts::shown).isEqualTo(WRONG);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{",
                "{}",
                "{'puz",
                "{'puzzle':'" + PUZZLE + "','response':'12",
                "{'puzzle':'" + PUZZLE + "'}",
                "{'puzzle':null,'response':'" + WRONG + "'}"
            })
    void theFirstLineGetsItsReportWhateverItLacks(String first) throws IOException {
        assertEachLineGetsOneReport(first);
    }

    @ParameterizedTest
    @ValueSource(ints = {1024, 70_000, 300_000})
    void soDoesOneOfAnyLength(int bytes) throws IOException {
        assertEachLineGetsOneReport(RECORD + " ".repeat(bytes - RECORD.length() - 1));
    }

    @Test
    void aNameThatAFileOrSeveralLinesLackIsStillAMistake() {
        String record = "{'puzzle':'<P>','reply':'<W>'}\n";

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Attempts.attempts(record, named()))
                .withMessageContaining("no field 'response'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Attempts.attempts(record + record, named().live(true)))
                .withMessageContaining("no field 'response'");
    }
}
