package sudoku.adapters.format.internal.documents;

import java.util.ArrayList;
import java.util.List;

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
    private int bitsTaken;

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
        return data.substring((bitsTaken + BITS_PER_SYMBOL - 1) / BITS_PER_SYMBOL);
    }

    private int codeFor(List<Word> dictionary) {
        return take(Integer.SIZE - Integer.numberOfLeadingZeros(dictionary.size()));
    }

    /** A symbol gives its highest bit first, and a number takes its lowest first. */
    private int take(int width) {
        int number = 0;
        for (int bit = 0; bit < width; bit++, bitsTaken++) {
            int at = bitsTaken / BITS_PER_SYMBOL;
            int symbol = at < data.length() ? ALPHABET.indexOf(data.charAt(at)) : -1;
            if (symbol < 0) {
                throw new UnreadablePuzzleException("the link is cut short; copy it again, whole");
            }
            number |= ((symbol >> (BITS_PER_SYMBOL - 1 - bitsTaken % BITS_PER_SYMBOL)) & 1) << bit;
        }
        return number;
    }
}
