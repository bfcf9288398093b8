package sudoku.adapters.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A buffer that passes on whole lines only, so that neither Ctrl-C nor the progress bar can cut one. */
final class WholeLines extends OutputStream {
    private static final int FULL = 64 * 1024;

    /** Takes the first bytes of a buffer, which end with a line feed. */
    interface Target {
        void write(byte[] bytes, int length) throws IOException;
    }

    private final Target target;
    private byte[] buffer = new byte[FULL];
    private int filled;

    WholeLines(Target target) {
        this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (filled + length > buffer.length) {
            flush();
            buffer = filled + length > buffer.length ? Arrays.copyOf(buffer, filled + length) : buffer;
        }
        System.arraycopy(bytes, offset, buffer, filled, length);
        filled += length;
    }

    @Override
    public void flush() throws IOException {
        int whole = filled;
        while (whole > 0 && buffer[whole - 1] != '\n') {
            whole--;
        }
        if (whole > 0) {
            target.write(buffer, whole);
            filled -= whole;
            System.arraycopy(buffer, whole, buffer, 0, filled);
        }
    }
}
