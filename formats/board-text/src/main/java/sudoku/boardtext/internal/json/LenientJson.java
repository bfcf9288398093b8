package sudoku.boardtext.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.text.Lines;

/**
 * Gives the parser JSON where people have written nearly that: it translates Python's words and tuples, and blanks
 * out comments and Markdown fences. It also stops a token that never ends before much of it is kept.
 */
final class LenientJson extends Reader {
    private static final Map<String, String> WORDS =
            Map.of("None", "null", "True", "true", "False", "false", "nan", "NaN");
    private static final int LONGEST_WORD = 6;
    static final String BOARD_IN_A_COMMENT = "a comment in the JSON may hold a board";

    private final Reader in;
    private final int longestToken;
    private final char[] chunk = new char[2048];
    private final StringBuilder ready = new StringBuilder();
    private final StringBuilder word = new StringBuilder();
    private long delivered;
    private long endOfText;
    private long tokenStart;

    /** In a string, its quote. In a comment: ^ if a # began the line, * in a block, / just after a slash, else #. */
    private char inside;

    private char previous = '\n';
    private boolean atLineStart = true;
    private int escaped;
    private int stringLength;
    private int cellsInComment;

    /** A token past the limit ends the input. With a limit above 1 MiB, a longer string is cut there instead. */
    LenientJson(InputStream in, int longestToken) {
        this.in = new InputStreamReader(in, UTF_8);
        this.longestToken = longestToken;
    }

    void startTokenAt(long offset) {
        tokenStart = offset;
    }

    /** Whether more than white space has been handed over beyond this offset. */
    boolean hasTextAfter(long offset) {
        return offset < endOfText;
    }

    static IOException tooLong() {
        return new IOException("one JSON board or record is longer than 1 MiB, or has over 30,000 lists and objects");
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (ready.isEmpty()) {
            if (delivered - tokenStart > longestToken
                    || (stringLength > longestToken && longestToken == Lines.MAX_LINE_BYTES)) {
                throw tooLong();
            }
            if (cellsInComment >= Thresholds.SMALLEST_BOARD) {
                throw new IOException(BOARD_IN_A_COMMENT);
            }
            int read = in.read(chunk);
            for (int i = 0; i < read; i++) {
                take(chunk[i]);
            }
            if (read < 0 && word.isEmpty() && cellsInComment < Thresholds.SMALLEST_BOARD) {
                return -1;
            }
            if (read < 0) {
                endWord();
            }
        }
        int count = Math.min(length, ready.length());
        ready.getChars(0, count, into, offset);
        ready.delete(0, count);
        for (int i = count - 1; i >= 0 && endOfText <= delivered; i--) {
            endOfText = into[offset + i] > ' ' ? delivered + i + 1 : endOfText;
        }
        delivered += count;
        return count;
    }

    private void take(char c) {
        if (cellsInComment >= Thresholds.SMALLEST_BOARD) {
            return;
        }
        if (inside == '"' || inside == '\'') {
            takeInString(c);
        } else if (inside != 0) {
            takeInComment(c);
        } else if (Character.isLetter(c) && word.length() < LONGEST_WORD) {
            word.append(c);
        } else {
            endWord();
            takeBetween(c);
        }
        atLineStart = c == '\n' || c == '\r' || (atLineStart && c <= ' ');
        previous = c;
    }

    private void takeInString(char c) {
        boolean startsCharacter = escaped == 0;
        escaped = escaped == 0 ? (c == '\\' ? 1 : 0) : previous == '\\' && c == 'u' ? 4 : escaped - 1;
        stringLength += startsCharacter ? 1 : 0;
        if (startsCharacter && c == inside) {
            inside = 0;
            stringLength = 0;
        }
        if (stringLength <= Lines.MAX_LINE_BYTES + 1) {
            ready.append(c);
        }
    }

    private void takeInComment(char c) {
        boolean lineEnd = c == '\n' || c == '\r';
        // Only a line that starts with '#' may hold a board.
        cellsInComment +=
                inside != '^' && ((c >= '0' && c <= '9') || (c == '.' && !Character.isLetter(previous))) ? 1 : 0;
        if (inside == '/' && previous == '/' && c == '*') {
            inside = '*';
        } else if (inside == '*' ? previous == '*' && c == '/' : lineEnd) {
            inside = 0;
        } else if (inside == '/') {
            inside = '#';
        }
        ready.append(lineEnd ? c : ' ');
    }

    private void takeBetween(char c) {
        switch (c) {
            case '"', '\'' -> inside = c;
            case '#' -> inside = atLineStart ? '^' : '#';
            case '/' -> inside = '/';
            case '`' -> inside = atLineStart ? '#' : 0;
            default -> cellsInComment = c > ' ' ? 0 : cellsInComment; // comments that follow each other count as one
        }
        ready.append(inside != 0 && inside != '"' && inside != '\'' ? ' ' : c == '(' ? '[' : c == ')' ? ']' : c);
    }

    private void endWord() {
        if (!word.isEmpty()) {
            ready.append(WORDS.getOrDefault(word.toString(), word.toString()));
            word.setLength(0);
        }
    }

    /** The stream belongs to whoever opened it. */
    @Override
    public void close() {}
}
