package sudoku.adapters.format.internal.documents.read;

import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;

/** Undoes LZ-String's base64 form. The text can grow with the square of the data, so it has a cap. For one use. */
final class LzString {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int BITS_PER_SYMBOL = 6;

    private static final int NEW_BYTE = 0;
    private static final int NEW_CHARACTER = 1;
    private static final int END = 2;

    /** An entry of the dictionary. Each is a stretch of the text so far, so none needs a copy. */
    private record Word(int from, int to) {}

    private final String data;
    private int symbolsTaken;
    private int bits;
    private int bitsAtHand;

    /** The data ends at the first character that is not in the alphabet, if no end code comes before. */
    LzString(String data) {
        this.data = data;
    }

    String decompress() {
        StringBuilder text = new StringBuilder();
        Word reserved = new Word(0, 0);
        List<Word> dictionary = new ArrayList<>(List.of(reserved, reserved, reserved));
        int previous = 0;
        for (int code = codeFor(dictionary); code != END; code = codeFor(dictionary)) {
            int start = text.length();
            if (code == NEW_BYTE || code == NEW_CHARACTER) {
                text.append((char) take(code == NEW_BYTE ? Byte.SIZE : Character.SIZE));
                dictionary.add(new Word(start, start + 1));
            } else if (code < dictionary.size()) {
                Word word = dictionary.get(code);
                text.append(text, word.from(), word.to());
            } else if (code == dictionary.size() && start > 0) {
                text.append(text, previous, start).append(text.charAt(previous));
            } else {
                throw new UnreadablePuzzleException("the link is damaged; copy it again, whole");
            }
            if (start > 0) {
                dictionary.add(new Word(previous, start + 1));
            }
            if (text.length() > Unparsed.MAX_LENGTH) {
                throw new UnreadablePuzzleException("the link's puzzle is longer than 1 MiB once decompressed");
            }
            previous = start;
        }
        return text.toString();
    }

    /** What follows the end code. */
    String rest() {
        return data.substring(symbolsTaken);
    }

    private int codeFor(List<Word> dictionary) {
        return take(Integer.SIZE - Integer.numberOfLeadingZeros(dictionary.size()));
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
