package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;

/** Undoes gzip, byte-order marks and UTF-16, so that all later code reads UTF-8. */
final class Encodings {
    private static final int LONGEST_MARK = 3;

    private Encodings() {}

    static InputStream inflated(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, LONGEST_MARK);
        if (skip(in, 0x1f, 0x8b)) {
            in.unread(new byte[] {0x1f, (byte) 0x8b});
            return Gzip.inflate(in);
        }
        return in;
    }

    static InputStream asUtf8(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(inflated(raw), LONGEST_MARK);
        if (skip(in, 0xff, 0xfe)) {
            return new Transcoded(new InputStreamReader(in, UTF_16LE));
        }
        if (skip(in, 0xfe, 0xff)) {
            return new Transcoded(new InputStreamReader(in, UTF_16BE));
        }
        skip(in, 0xef, 0xbb, 0xbf);
        return in;
    }

    private static boolean skip(PushbackInputStream in, int... mark) throws IOException {
        byte[] start = in.readNBytes(mark.length);
        for (int i = 0; i < mark.length; i++) {
            if (i == start.length || start[i] != (byte) mark[i]) {
                in.unread(start);
                return false;
            }
        }
        return true;
    }

    /** Characters as UTF-8 bytes. */
    private static final class Transcoded extends InputStream {
        private final Reader reader;
        private final char[] chars = new char[8192];
        private InputStream bytes = InputStream.nullInputStream();

        Transcoded(Reader reader) {
            this.reader = reader;
        }

        @Override
        public int read() throws IOException {
            return refill().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return refill().read(buffer, offset, length);
        }

        @Override
        public int available() throws IOException {
            return reader.ready() ? 1 : bytes.available();
        }

        private InputStream refill() throws IOException {
            int read = bytes.available() == 0 ? reader.read(chars) : 0;
            if (read > 0) {
                bytes = new ByteArrayInputStream(new String(chars, 0, read).getBytes(UTF_8));
            }
            return bytes;
        }
    }
}
