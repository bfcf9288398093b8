package sudoku.adapters.format.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Gathers the text of one batch, and writes it in one piece. */
final class Utf8 {
    final StringBuilder text = new StringBuilder();
    private final OutputStream out;

    Utf8(OutputStream out) {
        this.out = out;
    }

    void line(String line) {
        text.append(line).append('\n');
    }

    void flush() {
        try {
            out.write(text.toString().getBytes(UTF_8));
            out.flush();
            text.setLength(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
