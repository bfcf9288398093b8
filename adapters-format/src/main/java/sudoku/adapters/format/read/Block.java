package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Whole lines at the start of a buffer, not yet decoded. LF, CRLF and CR all end a line. */
final class Block {
    final byte[] bytes;
    final long firstLine;
    final int count;
    final boolean hasQuote;

    /** Where each line starts, and where the one after the last would. */
    private final int[] starts;

    /** At most so many of the lines before a limit, at which the last one ends. */
    Block(byte[] bytes, int limit, int maxLines, long firstLine) {
        this.bytes = bytes;
        this.firstLine = firstLine;
        starts = new int[Math.min(maxLines, limit) + 1];
        int lines = 0;
        boolean quote = false;
        for (int at = 0; at < limit && lines < maxLines; ) {
            at = ByteWords.nextBelowHash(bytes, at, limit);
            byte found = at < limit ? bytes[at++] : (byte) '\n';
            at += found == '\r' && at < limit && bytes[at] == '\n' ? 1 : 0;
            quote |= found == '"';
            if (found == '\n' || found == '\r' || at == limit) {
                starts[++lines] = at;
            }
        }
        count = lines;
        hasQuote = quote;
    }

    /** How many bytes the lines take. */
    int length() {
        return starts[count];
    }

    int start(int index) {
        return starts[index];
    }

    /** Before the line end. */
    int end(int index) {
        int end = starts[index + 1];
        end -= bytes[end - 1] == '\n' ? 1 : 0;
        return end > starts[index] && bytes[end - 1] == '\r' ? end - 1 : end;
    }

    /** Bytes that are not UTF-8 become U+FFFD, which is harmless in a title and named in a board. */
    Line line(int index) {
        String text = new String(bytes, start(index), end(index) - start(index), UTF_8);
        // Files that were joined with cat keep their byte-order marks.
        return new Line(firstLine + index, text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    List<Line> lines() {
        List<Line> lines = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            lines.add(line(i));
        }
        return lines;
    }
}
