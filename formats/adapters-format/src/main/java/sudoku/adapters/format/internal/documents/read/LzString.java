package sudoku.adapters.format.internal.documents.read;

import java.util.Arrays;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;

/** Undoes LZ-String's base64 form. The text can grow with the square of the data, so it has a cap. For one use. */
final class LzString {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int BITS_PER_SYMBOL = 6;

    private static final int NEW_BYTE = 0;
    private static final int NEW_CHARACTER = 1;
    private static final int END = 2;

    private final String data;
    private int symbolsTaken;
    private int bits;
    private int bitsAtHand;

    private char[] text = new char[4096];
    private int length;

    /** The dictionary. Each word is a stretch of the text so far, so none needs a copy. Its first codes are reserved. */
    private int[] froms = new int[1024];

    private int[] tos = new int[froms.length];
    private int words = END + 1;

    /** The data ends at the first character that is not in the alphabet, if no end code comes before. */
    LzString(String data) {
        this.data = data;
    }

    String decompress() {
        int previous = 0;
        for (int code = nextCode(); code != END; code = nextCode()) {
            int start = length;
            if (code == NEW_BYTE || code == NEW_CHARACTER) {
                makeRoom(1);
                text[length++] = (char) take(code == NEW_BYTE ? Byte.SIZE : Character.SIZE);
                learn(start, start + 1);
            } else if (code < words) {
                repeat(froms[code], tos[code]);
            } else if (code == words && start > 0) {
                repeat(previous, start);
                repeat(previous, previous + 1);
            } else {
                throw new UnreadablePuzzleException("the link is damaged; copy it again, whole");
            }
            if (start > 0) {
                learn(previous, start + 1);
            }
            previous = start;
        }
        return new String(text, 0, length);
    }

    private void learn(int from, int to) {
        if (words == froms.length) {
            froms = Arrays.copyOf(froms, 2 * words);
            tos = Arrays.copyOf(tos, 2 * words);
        }
        froms[words] = from;
        tos[words++] = to;
    }

    private void repeat(int from, int to) {
        makeRoom(to - from);
        System.arraycopy(text, from, text, length, to - from);
        length += to - from;
    }

    private void makeRoom(int more) {
        if (length + more > Unparsed.MAX_LENGTH) {
            throw new UnreadablePuzzleException("the link's puzzle is longer than 1 MiB once decompressed");
        }
        if (length + more > text.length) {
            text = Arrays.copyOf(text, 2 * (length + more));
        }
    }

    /** What follows the end code. */
    String rest() {
        return data.substring(symbolsTaken);
    }

    private int nextCode() {
        return take(Integer.SIZE - Integer.numberOfLeadingZeros(words));
    }

    /** A symbol gives its highest bit first, and a number takes its lowest first. */
    private int take(int width) {
        while (bitsAtHand < width) {
            int symbol = symbolsTaken < data.length() ? ALPHABET.indexOf(data.charAt(symbolsTaken++)) : -1;
            if (symbol < 0) {
                throw new UnreadablePuzzleException("the link is cut short; copy it again, whole");
            }
            bits |= Integer.reverse(symbol) >>> (Integer.SIZE - BITS_PER_SYMBOL) << bitsAtHand;
            bitsAtHand += BITS_PER_SYMBOL;
        }
        int number = bits & ((1 << width) - 1);
        bits >>>= width;
        bitsAtHand -= width;
        return number;
    }
}
