package sudoku.adapters.format.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip that loses nothing quietly. The JDK's stream ends without a word at a damaged second member, and at a pause in
 * a pipe between two members.
 */
final class Gzip extends GZIPInputStream {
    private static final int TRAILER_BYTES = 8;

    private final Compressed compressed;
    private long countAtFill;
    private boolean ended;

    private Gzip(Compressed compressed) throws IOException {
        super(compressed, Lines.HEAD_BYTES);
        this.compressed = compressed;
    }

    static InputStream inflate(InputStream in) throws IOException {
        return new Gzip(new Compressed(in));
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        countAtFill = compressed.count;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = super.read(buffer, offset, length);
        if (read < 0 && !ended) {
            ended = true;
            if (inf.getRemaining() + compressed.count - countAtFill > TRAILER_BYTES) {
                throw new ZipException("other data follows its end");
            }
        }
        return read;
    }

    private static final class Compressed extends InputStream {
        private final InputStream in;
        long count;

        Compressed(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            int value = in.read();
            count += value < 0 ? 0 : 1;
            return value;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            count += Math.max(read, 0);
            return read;
        }

        /** Never zero, so that the JDK always looks for another member. */
        @Override
        public int available() {
            return 1;
        }
    }
}
