package sudoku.boardtext.internal.text;

import java.util.Arrays;

/** Whole lines at the start of a buffer. LF, CRLF, CR and the CR CR LF of a twice converted file all end a line. */
public final class Block {
    public final byte[] bytes;
    private final long firstLine;
    private final boolean last;
    private int count;

    /** Where each line starts, and where the one after the last would. */
    private int[] starts;

    /**
     * At most so many of the lines before a limit, at which the last one ends.
     *
     * @param ended whether no line can follow the limit
     */
    Block(byte[] bytes, int limit, int mostLines, long firstLine, boolean ended) {
        this.bytes = bytes;
        this.firstLine = firstLine;
        starts = new int[Math.min(mostLines, limit / 64) + 2];
        int at = 0;
        while (at < limit && count < mostLines) {
            at = EightBytes.nextControl(bytes, at, limit);
            byte found = at < limit ? bytes[at++] : (byte) '\n';
            if (found == '\r') {
                int feed = at + 1 < limit && bytes[at] == '\r' ? at + 1 : at;
                at = feed < limit && bytes[feed] == '\n' ? feed + 1 : at;
            }
            if (found == '\n' || found == '\r' || at == limit) {
                starts = count + 1 < starts.length ? starts : Arrays.copyOf(starts, 4 * starts.length);
                starts[++count] = at;
            }
        }
        last = ended && at == limit;
    }

    public int count() {
        return count;
    }

    /** Whether the input has no line after these. */
    public boolean isLast() {
        return last;
    }

    /** The number that a line has in the input, from 1. */
    public long number(int index) {
        return firstLine + index;
    }

    public Span line(int index) {
        return lines(index, index + 1);
    }

    /** Several lines as one text, without the last line end. */
    public Span lines(int from, int to) {
        int start = starts[from];
        int end = end(to - 1);
        // Files that were joined with cat keep their byte-order marks.
        boolean marked = end - start >= 3
                && bytes[start] == (byte) 0xef
                && bytes[start + 1] == (byte) 0xbb
                && bytes[start + 2] == (byte) 0xbf;
        return new Span(bytes, marked ? start + 3 : start, end);
    }

    /** Where a line stops, before its line end. */
    public int end(int index) {
        int end = starts[index + 1];
        while (end > starts[index] && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
            end--;
        }
        return end;
    }

    public boolean hasQuote() {
        return EightBytes.contains('"', bytes, 0, starts[count]);
    }

    /** The first line from this one on that does not start with a digit or a dot, or the end. */
    public int nextOfWords(int from, int end) {
        int index = from;
        while (index < end && bytes[starts[index]] >= '.' && bytes[starts[index]] <= '9') {
            index++;
        }
        return index;
    }

    /** How many bytes the first lines take. */
    public int length(int lines) {
        return starts[lines];
    }
}
