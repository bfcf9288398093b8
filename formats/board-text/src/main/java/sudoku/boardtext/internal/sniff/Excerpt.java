package sudoku.boardtext.internal.sniff;

import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;

/** The lines of a head that trials read: whole records, and so few that reading them in every way stays quick. */
record Excerpt(int from, int end) {
    /** Room for the largest grid, with a frame around each cell. */
    private static final int MOST_BYTES = 20 * 1024;

    /** At most about so many lines from one on, after some lines above it that may belong to its board. */
    static Excerpt at(Block head, int line, int above, int mostLines) {
        int from = Math.max(line - above, 0);
        int end = Math.min(line + 1, head.count());
        while (end < head.count() && end - line < mostLines && head.length(end) - head.length(line) < MOST_BYTES) {
            end++;
        }
        return new Excerpt(from, Math.max(linesOfWholeRecords(head, end), from));
    }

    static Excerpt all(Block head) {
        return new Excerpt(0, linesOfWholeRecords(head, Lines.HEAD_BYTES));
    }

    /** About so many of the lines, with no cut through a quoted field where that can be helped. */
    private static int linesOfWholeRecords(Block head, int wanted) {
        int closed = 0;
        boolean open = false;
        for (int at = 0; at < head.count() && closed < wanted; at++) {
            open ^= head.line(at).count('"') % 2 == 1;
            closed = open ? closed : at + 1;
        }
        // A quote that is open to the end of the input, or for longer than a record may be, is a stray one.
        boolean stray = closed < wanted
                && (head.isLast()
                        || closed == 0
                        || head.lines(closed - 1, head.count()).length() > Lines.MAX_LINE_BYTES
                        || head.count() == Lines.HEAD_BYTES);
        return stray ? Math.min(head.count(), wanted) : closed;
    }

    boolean isLong(Block head) {
        return head.length(end) - head.length(from) > 2 * MOST_BYTES;
    }

    Lines of(Lines lines) {
        return lines.sample(from, end);
    }
}
