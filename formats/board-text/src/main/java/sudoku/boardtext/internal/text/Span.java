package sudoku.boardtext.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/**
 * A piece of UTF-8 text that stays in the buffer it was read into. Places are indexes into that buffer.
 *
 * @param from the first byte
 * @param to the byte after the last
 */
@SuppressWarnings("ArrayRecordComponent") // a view of a buffer, never compared
public record Span(byte[] bytes, int from, int to) {
    public static final Span EMPTY = of("");

    public static Span of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Span(bytes, 0, bytes.length);
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return to == from;
    }

    public Span slice(int start, int end) {
        return new Span(bytes, start, end);
    }

    /** The first place of an ASCII character at or after a start, or {@link #to}. */
    public int indexOf(char wanted, int start) {
        return EightBytes.indexOf(wanted, bytes, start, to);
    }

    public boolean contains(char wanted) {
        return indexOf(wanted, from) < to;
    }

    public int count(char wanted) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += bytes[at] == wanted ? 1 : 0;
        }
        return count;
    }

    /** How many digits and dots it has, counted up to a limit. */
    public int countDigits(int limit) {
        int count = 0;
        for (int at = from; at < to && count < limit; at++) {
            count += bytes[at] >= '.' && bytes[at] <= '9' && bytes[at] != '/' ? 1 : 0;
        }
        return count;
    }

    public boolean startsWith(char first) {
        return from < to && bytes[from] == first;
    }

    public boolean endsWith(char last) {
        return from < to && bytes[to - 1] == last;
    }

    /** Whether a word of ASCII in lower case stands at a place, in any letter case. */
    public boolean hasInAnyCase(String word, int at) {
        for (int i = 0; i < word.length(); i++) {
            if (at + i == to || Character.toLowerCase(bytes[at + i]) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public InputStream stream() {
        return new ByteArrayInputStream(bytes, from, length());
    }

    public boolean isAscii() {
        return EightBytes.isAscii(bytes, from, to);
    }

    /** Where the character that starts here ends. */
    public int afterCharacter(int start) {
        int at = start + 1;
        while (at < to && bytes[at] < (byte) 0xc0) {
            at++;
        }
        return at;
    }

    /** Its length in characters. */
    public int characters() {
        int count = 0;
        for (int at = from; at < to; at = afterCharacter(at)) {
            count++;
        }
        return count;
    }

    /** Without the white space and the quotes around it. */
    public Span trim() {
        int start = from;
        int end = to;
        while (start < end && isPadding(bytes[start])) {
            start++;
        }
        while (end > start && isPadding(bytes[end - 1])) {
            end--;
        }
        return slice(start, end);
    }

    private static boolean isPadding(byte c) {
        return c <= '\'' && (c == ' ' || (c >= '\t' && c <= '\r') || c == '"' || c == '\'');
    }

    /** Bytes that are not UTF-8 become U+FFFD, which is harmless in a title and named in a board. */
    @Override
    public String toString() {
        return new String(bytes, from, to - from, UTF_8);
    }
}
