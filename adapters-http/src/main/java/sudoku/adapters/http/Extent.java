package sudoku.adapters.http;

import java.io.IOException;
import java.io.InputStream;
import sudoku.adapters.format.Decoding;

/**
 * How large a body is once gzip is undone, which tells what reading it will cost. Immutable.
 *
 * @param longestRecord the bytes of its longest line, which goes on past a line break between quotes, as in CSV
 * @param isZip whether it starts as a workbook does, whose parts are compressed
 */
record Extent(long bytes, long longestRecord, boolean isZip) {
    /** Stops soon after the limit, or where gzip is broken: the reader reports that. The stream stays open. */
    static Extent of(InputStream body, long limit) {
        Scan scan = new Scan();
        try {
            InputStream in = Decoding.inflated(body);
            byte[] buffer = new byte[8192];
            for (int read = 0; read >= 0 && scan.bytes <= limit; read = in.read(buffer)) {
                scan.add(buffer, read);
            }
        } catch (IOException broken) {
            // The reader gets no further either.
        }
        return new Extent(scan.bytes, Math.max(scan.longest, scan.bytes - scan.recordStart), scan.isZip);
    }

    private static final class Scan {
        long bytes;
        long recordStart;
        long longest;
        boolean quoted;
        boolean isZip;

        /** The other control characters end a record too, or a binary file would seem to be one long line. */
        void add(byte[] buffer, int length) {
            isZip |= bytes == 0 && length >= 2 && buffer[0] == 'P' && buffer[1] == 'K';
            for (int i = 0; i < length; i++) {
                byte next = buffer[i];
                if (next == '"' && (i == 0 || buffer[i - 1] != '\\')) {
                    quoted = !quoted;
                } else if (next < ' ' && next > 0 && next != '\t' && !quoted) {
                    longest = Math.max(longest, bytes + i - recordStart);
                    recordStart = bytes + i;
                }
            }
            bytes += length;
        }
    }
}
