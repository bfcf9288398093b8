package sudoku.boardtext.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * A UTF-8 stream whose next lines can be looked at before they are taken. A stream that fails does so only after the
 * whole lines before the failure. For one thread at a time, but for its buffers.
 */
public final class Lines {
    public static final int HEAD_BYTES = 64 * 1024;
    public static final int MAX_LINE_BYTES = 1024 * 1024;

    /** A long input is read in large pieces, so that threads hand over less often. */
    public static final int BULK_BYTES = 256 * 1024;

    /** Buffers that are used again stay in the processor's cache. */
    private final Deque<byte[]> recycled = new ConcurrentLinkedDeque<>();

    private final InputStream in;

    /** Read but not yet taken. It starts small, because most HTTP bodies are. */
    private byte[] buffer = new byte[1024];

    private int filled;
    private boolean paused;
    private boolean ended;
    private @Nullable IOException failure;
    private long nextLine = 1;
    private long sampledBytes;
    private boolean cut;

    public Lines(InputStream in) {
        this.in = in;
    }

    /** Some of the whole lines at hand, as an input of their own. */
    public Lines sample(int from, int end) {
        Block block = atHand(end);
        Lines sample = new Lines(InputStream.nullInputStream());
        sample.buffer = Arrays.copyOfRange(buffer, block.length(from), block.length(block.count()));
        sample.filled = sample.buffer.length;
        sample.nextLine = nextLine + from;
        sample.ended = true;
        sample.cut = block.length(block.count()) < filled;
        sampledBytes += sample.filled;
        return sample;
    }

    /** Whether this is a sample that ends before its input does. */
    public boolean isCut() {
        return cut;
    }

    /** How many bytes all samples have had, which measures the work of trying them. */
    public long sampledBytes() {
        return sampledBytes;
    }

    public long nextLine() {
        return nextLine;
    }

    /** All that has been read and not taken, which may end inside a line. */
    public Span head() {
        return new Span(buffer, 0, filled);
    }

    /** Whether the stream has stopped after a whole line for now. Its producer may be waiting for a report. */
    public boolean isPaused() {
        return paused && !ended && wholeLines() == filled;
    }

    /** Reads until there is twice as much at hand, or the stream pauses. False if no more can be had or held. */
    public boolean readMore() {
        if (ended || filled > 2 * MAX_LINE_BYTES || filled - wholeLines() > MAX_LINE_BYTES) {
            return false;
        }
        int wanted = Math.max(HEAD_BYTES, Math.min(2 * filled, filled + MAX_LINE_BYTES / 2));
        do {
            read();
        } while (!ended && filled < wanted && !isPaused());
        return true;
    }

    /** The whole lines that have been read, perhaps none. */
    public Block atHand(int mostLines) {
        int whole = wholeLines();
        return new Block(buffer, whole, mostLines, nextLine, ended || filled - whole > MAX_LINE_BYTES);
    }

    /** Reads on until a line is whole, and tells whether it passed a limit first. */
    public boolean isNextLineLongerThan(int limit) {
        while (wholeLines() == 0 && filled <= limit && !ended) {
            read();
        }
        Span start = new Span(buffer, 0, Math.min(filled, limit + 1));
        return filled > limit && !start.contains('\n') && !start.contains('\r');
    }

    /** The next lines, or null at the end. It waits only if there is none at hand. */
    public @Nullable Block peek(int mostLines) throws IOException {
        if (isNextLineLongerThan(MAX_LINE_BYTES)) {
            throw new IOException("the line is longer than 1 MiB");
        }
        if (wholeLines() == 0 && filled > 0 && !ended) {
            read(); // a line of the greatest length waits for the rest of its line end
        }
        Block block = atHand(mostLines);
        if (block.count() == 0 && failure != null) {
            throw failure;
        }
        return block.count() == 0 ? null : block;
    }

    /** Takes the first lines of the block that was last looked at. The block keeps its buffer. */
    public void take(Block block, int count) {
        nextLine += count;
        filled -= block.length(count);
        int room = Math.max(filled, ended ? 0 : buffer.length < HEAD_BYTES ? buffer.length : BULK_BYTES);
        buffer = spare(room);
        System.arraycopy(block.bytes, block.length(count), buffer, 0, filled);
    }

    /** A buffer of at least this length. Any thread may call it. */
    public byte[] spare(int length) {
        byte[] free = length <= BULK_BYTES ? recycled.poll() : null;
        return free != null ? free : new byte[length];
    }

    /** Nobody may use the buffer after this. Any thread may call it. */
    public void recycle(byte[] used) {
        if (used.length == BULK_BYTES) {
            recycled.push(used);
        }
    }

    /** Takes bytes as a stream: all that follow, or those up to the next line feed. */
    public InputStream stream(boolean oneLine) {
        return new InputStream() {
            private int taken;
            private boolean over;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                while (!over && taken == filled && !ended) {
                    taken = filled = 0;
                    Lines.this.read();
                }
                if (over || taken == filled) {
                    return over ? -1 : endOfInput();
                }
                int limit = Math.min(filled, taken + length);
                int feed = oneLine ? EightBytes.indexOf('\n', buffer, taken, limit) : limit;
                int count = Math.min(feed + 1, limit) - taken;
                System.arraycopy(buffer, taken, into, offset, count);
                taken += count;
                over = feed < limit;
                return count;
            }

            /** Passes over the rest of the line, so that the lines after it can be taken. */
            @Override
            public void close() throws IOException {
                transferTo(OutputStream.nullOutputStream());
                filled -= taken;
                System.arraycopy(buffer, taken, buffer, 0, filled);
                nextLine++;
            }
        };
    }

    private int endOfInput() throws IOException {
        if (failure != null) {
            throw failure;
        }
        return -1;
    }

    private void read() {
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(4 * filled + 1024, filled + BULK_BYTES));
        }
        try {
            int room = Math.min(buffer.length - filled, BULK_BYTES);
            int read = in.read(buffer, filled, room);
            ended = read < 0;
            filled += Math.max(read, 0);
            paused = !hasBytesWaiting();
        } catch (IOException e) {
            ended = true;
            failure = e;
        }
    }

    private boolean hasBytesWaiting() {
        try {
            return in.available() > 0;
        } catch (IOException cannotTell) {
            return false;
        }
    }

    /** How many bytes are whole lines. The last line needs no line end, unless a failure cut it off. */
    private int wholeLines() {
        if (ended && failure == null) {
            return filled;
        }
        int length = filled;
        while (!ended && length > Math.max(filled - 2, 0) && buffer[length - 1] == '\r') {
            length--; // a line feed may still follow
        }
        while (length > 0 && buffer[length - 1] != '\n' && buffer[length - 1] != '\r') {
            length--;
        }
        return length;
    }
}
