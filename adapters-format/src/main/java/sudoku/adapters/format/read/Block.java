package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Whole lines, not yet decoded. Immutable.
 *
 * <p>The bytes are held in a Latin-1 string, one to a character: the JDK stores that as a plain byte array and
 * searches it with vector instructions.
 */
final class Block {
    final String bytes;
    final long firstLine;
    final int count;

    /** Where each line starts, and where the one after the last would. */
    private final int[] starts;

    /** At most so many lines from an offset. The text ends with a line feed. */
    Block(String text, int from, int maxLines, long firstLine) {
        this.firstLine = firstLine;
        starts = new int[Math.min(maxLines, text.length() - from) + 1];
        int lines = 0;
        int at = from;
        while (lines < maxLines && at < text.length()) {
            at = text.indexOf('\n', at) + 1;
            starts[++lines] = at - from;
        }
        count = lines;
        bytes = text.substring(from, at); // no copy if it is the whole text, as it usually is
    }

    int start(int index) {
        return starts[index];
    }

    int end(int index) {
        return starts[index + 1] - 1;
    }

    /** Bytes that are not UTF-8 become U+FFFD, which is harmless in a title and named in a board. */
    Line line(int index) {
        String text = new String(bytes.substring(start(index), end(index)).getBytes(ISO_8859_1), UTF_8);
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
