package sudoku.adapters.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** Undoes gzip, byte-order marks and UTF-16, so that all later code reads UTF-8. Safe for any thread. */
public final class Decoding {
    private Decoding() {}

    /** The stream with gzip undone, if it has any. Broken gzip is an {@link IOException} that says so. */
    @SuppressWarnings("deprecation") // a host may have commons-compress 1.27, which has no builder
    public static InputStream inflated(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, 2);
        byte[] head = in.readNBytes(2);
        in.unread(head);
        if (!GzipCompressorInputStream.matches(head, head.length)) {
            return in;
        }
        try {
            return new ProxyInputStream(new GzipCompressorInputStream(in, true)) {
                @Override
                protected void handleIOException(IOException cause) throws IOException {
                    throw brokenGzip(cause);
                }
            };
        } catch (IOException cause) {
            throw brokenGzip(cause);
        }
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

    private static IOException brokenGzip(IOException cause) {
        String reason = cause instanceof EOFException ? "it is cut short" : cause.getMessage();
        return new IOException("broken gzip: " + reason, cause);
    }
}
