package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** What the JSON parser reads. It stops a value that never ends before much of it is kept, and hides Markdown fences. */
final class JsonText extends Reader {
    private final Reader in;
    private long delivered;
    private long valueStart;
    private long endOfText;
    private boolean atLineStart = true;

    JsonText(InputStream in) {
        this.in = new InputStreamReader(in, UTF_8);
    }

    void startValueAt(long offset) {
        valueStart = offset;
    }

    /** Throws {@link InputException} if the value that was started is too long by this offset. */
    void requireShortUpTo(long offset) {
        if (offset - valueStart > Lines.MAX_LINE_BYTES) {
            throw new InputException("one JSON board or record is longer than 1 MiB");
        }
    }

    /** Whether more than white space has been handed over beyond this offset. */
    boolean hasTextAfter(long offset) {
        return offset < endOfText;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        requireShortUpTo(delivered);
        int read = in.read(buffer, offset, length);
        for (int i = offset; i < offset + read; i++) {
            // No string spans lines, so this cannot be inside one.
            buffer[i] = atLineStart && buffer[i] == '`' ? ' ' : buffer[i];
            atLineStart = buffer[i] == '\n' || buffer[i] == '\r' || (atLineStart && buffer[i] <= ' ');
            delivered++;
            endOfText = buffer[i] > ' ' ? delivered : endOfText;
        }
        return read;
    }

    /** The stream belongs to whoever opened it. */
    @Override
    public void close() {}
}
