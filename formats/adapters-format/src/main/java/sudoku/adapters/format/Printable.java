package sudoku.adapters.format;

import sudoku.adapters.format.internal.words.Wording;

/** Makes a user's text safe to show. Thread-safe. */
public final class Printable {
    private Printable() {}

    /** The text with every character that controls a terminal, or the direction of text, written as its code. */
    public static String of(String text) {
        return Wording.printable(text);
    }
}
