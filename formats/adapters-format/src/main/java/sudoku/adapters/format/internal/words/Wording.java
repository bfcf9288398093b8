package sudoku.adapters.format.internal.words;

/** Pieces of messages. Safe for any thread. */
public final class Wording {
    private Wording() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String square(int size) {
        return size + "x" + size;
    }

    /** In quotes, and cut short. */
    public static String quote(String text) {
        return "'" + shortened(text, 30) + "'";
    }

    public static String shortened(String text, int most) {
        return text.length() > most ? text.substring(0, most - 3) + "..." : text;
    }

    /** The text with every character that controls a terminal, or the direction of text, written as its code. */
    public static String printable(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (i > 0 && joins(text.codePointBefore(i), c)) {
                shown.appendCodePoint(c);
                continue;
            }
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> shown.append("\\u%04x".formatted(c));
                default -> shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    /** Whether a character is a joiner or a flag's tag that belongs to the word or the emoji before it. */
    private static boolean joins(int before, int c) {
        boolean isJoiner = c == 0x200C || c == 0x200D || (c >= 0xE0020 && c <= 0xE007F);
        return isJoiner && (Character.isLetter(before) || before > '~');
    }
}
