package sudoku.adapters.format.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.internal.text.Span;

/** The bytes that stand between cells. All others make words. */
public final class Separators {
    private static final boolean[] TABLE = new boolean[256];

    static {
        for (byte c : " \t\n\r\f\u000b,;:!/&|\"'`[]{}()".getBytes(UTF_8)) {
            TABLE[c] = true;
        }
    }

    private Separators() {}

    public static boolean isSeparator(byte c) {
        return TABLE[c & 0xff];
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
