package sudoku.adapters.format.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.util.Arrays;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** Undoes gzip, byte-order marks and UTF-16, so that all later code reads UTF-8. Safe for any thread. */
public final class Decoding {
    private Decoding() {}

    /** The first bytes of a stream, which stay in it. */
    public static byte[] peek(PushbackInputStream in, int count) throws IOException {
        byte[] head = in.readNBytes(count);
        in.unread(head);
        return head;
    }

    /** Whether a stream starts as gzip does. Its bytes stay in it. */
    public static boolean isGzip(PushbackInputStream in) throws IOException {
        return Arrays.equals(peek(in, 2), new byte[] {0x1f, (byte) 0x8b});
    }

    /** The stream with gzip undone, if it has any. */
    public static InputStream inflated(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, 2);
        return isGzip(in) ? Inflated.of(in) : in;
    }

    /** The text without its byte-order mark, and in UTF-8 if that mark says UTF-16. */
    public static InputStream asUtf8(InputStream in) throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        if (!text.hasBOM() || text.hasBOM(ByteOrderMark.UTF_8)) {
            return text;
        }
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(text, text.getBOMCharsetName()))
                .setCharset(UTF_8)
                .get();
    }

    /** The library drops what it has inflated during a read that fails. Those are boards, so they are handed over. */
    private static final class Inflated extends FilterInputStream {
        private final GzipCompressorInputStream gzip;
        private @Nullable IOException failure;

        private Inflated(GzipCompressorInputStream gzip) {
            super(gzip);
            this.gzip = gzip;
        }

        @SuppressWarnings("deprecation") // a host may have commons-compress 1.27, which has no builder
        static InputStream of(InputStream in) throws IOException {
            try {
                return new Inflated(new GzipCompressorInputStream(in, true));
            } catch (IOException e) {
                throw broken(e);
            }
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            long before = gzip.getBytesRead();
            try {
                if (failure == null) {
                    return gzip.read(into, offset, length);
                }
            } catch (IOException e) {
                failure = broken(e);
            }
            if (gzip.getBytesRead() == before) {
                throw failure;
            }
            return (int) (gzip.getBytesRead() - before);
        }

        private static IOException broken(IOException cause) {
            String reason = cause instanceof EOFException ? "it is cut short" : cause.getMessage();
            return new IOException("broken gzip: " + reason, cause);
        }
    }
}
