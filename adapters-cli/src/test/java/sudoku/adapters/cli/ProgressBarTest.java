package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProgressBarTest {
    private static final List<Operand> FILE = List.of(new Operand("file", 100, false, InputStream::nullInputStream));

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void showsTheShareTheRateAndTheTimeLeft() {
        assertThat(ProgressBar.line(0.25, 3_000_000, 30))
                .isEqualTo("[######------------------] 25%  3,000,000 boards  100,000 boards/s  1:30 left");
        assertThat(ProgressBar.line(-1, 10, 2)).isEqualTo("10 boards  5 boards/s");
    }

    @Test
    @Timeout(20)
    void appearsOnATerminalOnlyAndMakesWayForResults() throws IOException, InterruptedException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), screen, screen, "12", Map.of());
        try (ProgressBar hidden =
                        ProgressBar.on(new Terminal(InputStream.nullInputStream(), file, file, "1", Map.of()), FILE);
                ProgressBar bar = ProgressBar.on(terminal, FILE)) {
            hidden.count(0);
            assertThat(bar.watch(new ByteArrayInputStream(new byte[50])).readAllBytes())
                    .hasSize(50);
            bar.count(1);
            while (!screen.toString(UTF_8).contains("left")) {
                Thread.sleep(20);
            }
            terminal.out().write("result\nhalf a li".getBytes(UTF_8));
            terminal.out().flush();
        }

        assertThat(screen.toString(UTF_8))
                .contains("50%  1 boards", "\r\033[Kresult\n")
                .doesNotContain("half");
        assertThat(file.size()).isZero();
    }
}
