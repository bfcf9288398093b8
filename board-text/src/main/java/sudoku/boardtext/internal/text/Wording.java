package sudoku.boardtext.internal.text;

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

    /** At most a dozen names. */
    public static String list(List<String> names) {
        String shown = names.stream().limit(MOST_NAMES).map(Wording::quote).collect(Collectors.joining(", "));
        return names.size() > MOST_NAMES ? shown + " and " + (names.size() - MOST_NAMES) + " more" : shown;
    }
}
