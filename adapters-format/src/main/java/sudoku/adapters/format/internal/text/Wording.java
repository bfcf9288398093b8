package sudoku.adapters.format.internal.text;

import java.util.List;
import java.util.stream.Collectors;

/** How messages put numbers and the user's text. */
public final class Wording {
    private static final int LONGEST_QUOTE = 30;
    private static final int MOST_NAMES = 12;

    private Wording() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String square(int size) {
        return size + "x" + size;
    }

    /** In quotes, and cut short. */
    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE - 3) + "..." : text) + "'";
    }

    public static String quote(Span text) {
        return quote(text.slice(text.from(), Math.min(text.to(), text.from() + 4 * LONGEST_QUOTE + 4))
                .toString());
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

    /** At most a dozen names. */
    public static String list(List<String> names) {
        String shown = names.stream().limit(MOST_NAMES).map(Wording::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_NAMES ? shown + " and " + (names.size() - MOST_NAMES) + " more" : shown;
    }
}
