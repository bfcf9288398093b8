package sudoku.boardtext.internal.text;

import java.util.ArrayList;
import java.util.List;

/** The bytes that stand between cells. All others make words. */
public final class Separators {
    private static final boolean[] TABLE = new boolean[256];

    private static final byte DIGIT = 1;
    private static final byte UNUSUAL = 2;
    private static final byte[] IN_A_ROW = new byte[256];

    static {
        for (int c = 0; c < TABLE.length; c++) {
            TABLE[c] = " \t\n\r\f\13,;:!/&|\"'`[]{}()".indexOf(c) >= 0;
            IN_A_ROW[c] = c >= '0' && c <= '9' ? DIGIT : " ,.|_".indexOf(c) >= 0 ? 0 : UNUSUAL;
        }
    }

    private Separators() {}

    /** Whether a line has a digit, and else just dots and what usually stands between cells, as most rows have. */
    public static boolean isPlainRow(Span line) {
        int all = 0;
        for (int at = line.from(); at < line.to(); at++) {
            all |= IN_A_ROW[line.bytes()[at] & 0xff];
        }
        return all == DIGIT;
    }

    public static boolean isSeparator(byte c) {
        return TABLE[c & 0xff];
    }

    /** Whether a character has a field of a table or list to itself, where leaving it out would make a blank. */
    public static boolean isWholeField(Span text, int start, int end) {
        int left = neighbour(text, start - 1, -1);
        int right = neighbour(text, end, 1);
        return ",;|[{".indexOf(left) >= 0 && ",;|]}".indexOf(right) >= 0 && (left != '[' || right != ']');
    }

    /** The nearest byte in a direction that is no space or quote. The ends of the text count as brackets. */
    private static int neighbour(Span text, int from, int step) {
        for (int at = from; at >= text.from() && at < text.to(); at += step) {
            if (" \"'".indexOf(text.bytes()[at]) < 0) {
                return text.bytes()[at];
            }
        }
        return step < 0 ? '[' : ']';
    }

    /** Where the next word starts, or the text's end. A lone {@code +} is the corner of a frame. */
    public static int nextWord(Span text, int from) {
        byte[] bytes = text.bytes();
        int at = from;
        while (at < text.to()
                && (isSeparator(bytes[at])
                        || (bytes[at] == '+' && (at + 1 == text.to() || isSeparator(bytes[at + 1]))))) {
            at++;
        }
        return at;
    }

    public static int endOfWord(Span text, int start) {
        int at = start;
        while (at < text.to() && !isSeparator(text.bytes()[at])) {
            at++;
        }
        return at;
    }

    public static boolean hasWord(Span text) {
        return nextWord(text, text.from()) < text.to();
    }

    public static List<String> words(Span text) {
        List<String> words = new ArrayList<>();
        for (int at = nextWord(text, text.from()); at < text.to(); at = nextWord(text, endOfWord(text, at))) {
            words.add(text.slice(at, endOfWord(text, at)).toString());
        }
        return words;
    }
}
