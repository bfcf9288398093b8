package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a UTF-8 stream into blocks of whole lines, and lets its head be seen first. A
 * stream that fails does so only after the whole lines before the failure. For one thread at a time.
 */
final class Lines {
    static final int HEAD_BYTES = 64 * 1024;
    static final int MAX_LINE_BYTES = 1024 * 1024;

    /** A long input is read in larger pieces, so that threads hand over less often. */
    private static final int BULK_BYTES = 256 * 1024;

    final Buffers buffers = new Buffers();
    private final InputStream in;

    /** Read but not yet handed out. It starts small, because most HTTP bodies are. */
    private byte[] buffer = new byte[1024];

    private int filled;
    private boolean ended;
    private @Nullable IOException failure;
    private boolean afterCarriageReturn;

    private long nextLine = 1;

    Lines(InputStream in) {
        this.in = in;
    }

    long nextLine() {
        return nextLine;
    }

    /**
     * Fills the head with 64 KiB. It stops earlier if the stream pauses after a whole line and the caller has seen
     * enough, since the producer may be waiting for a report.
     */
    void readHead(BooleanSupplier enough) {
        while (filled < HEAD_BYTES && !ended) {
            read();
            if (!ended && filled > 0 && wholeLines() == filled && isPaused() && enough.getAsBoolean()) {
                return;
            }
        }
    }

    /** The head, which may end inside a line. */
    String headText() {
        return new String(buffer, 0, filled, UTF_8);
    }

    /** The first whole lines of the head. */
    List<Line> headLines(int maxLines) {
        return new Block(buffer, wholeLines(), maxLines, nextLine).lines();
    }

    /** Reads on until the head has a whole line. False at the end of the input. */
    boolean hasLine() throws IOException {
        while (wholeLines() == 0) {
            if (filled > MAX_LINE_BYTES) {
                throw new InputException("the line is longer than 1 MiB");
            }
            if (failure != null) {
                throw failure;
            }
            if (ended) {
                return false;
            }
            read();
        }
        return true;
    }

    /** The next lines that are at hand, or null at the end. It waits only if there is none. */
    @Nullable
    Block next(int maxLines) throws IOException {
        if (!hasLine()) {
            return null;
        }
        Block block = new Block(buffer, wholeLines(), maxLines, nextLine);
        nextLine += block.count;
        filled -= block.length();
        afterCarriageReturn = filled == 0 && buffer[block.length() - 1] == '\r';
        // The block keeps the buffer, and what is left moves to another.
        buffer = buffers.take(Math.max(filled, nextLine > 500 ? BULK_BYTES : buffer.length));
        System.arraycopy(block.bytes, block.length(), buffer, 0, filled);
        return block;
    }

    /** The head and all after it, for a mechanism that does not go by lines. */
    InputStream rest() {
        InputStream tail = new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (failure != null) {
                    throw failure;
                }
                return ended ? -1 : in.read(into, offset, length);
            }
        };
        return new SequenceInputStream(new ByteArrayInputStream(buffer, 0, filled), tail);
    }

    private void read() {
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(4 * buffer.length, MAX_LINE_BYTES + 1));
        }
        try {
            int read = in.read(buffer, filled, buffer.length - filled);
            ended = read < 0;
            filled += Math.max(read, 0);
            if (afterCarriageReturn && filled > 0 && buffer[0] == '\n') {
                System.arraycopy(buffer, 1, buffer, 0, --filled); // the rest of a CRLF that two reads cut apart
            }
            afterCarriageReturn = false;
        } catch (IOException e) {
            ended = true;
            failure = e;
        }
    }

    private boolean isPaused() {
        try {
            return in.available() == 0;
        } catch (IOException cannotTell) {
            return true;
        }
    }

    /** How many bytes of the buffer are whole lines. The last line needs no line end, unless it was cut off. */
    private int wholeLines() {
        int length = filled;
        if (!ended || failure != null) {
            while (length > 0 && buffer[length - 1] != '\n' && buffer[length - 1] != '\r') {
                length--;
            }
        }
        return length;
    }
}
