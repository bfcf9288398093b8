package sudoku.boardtext.internal.text;

import java.util.List;
import java.util.stream.Collectors;

/** How messages put numbers and the user's text. */
public final class Wording {
    /** Ends a refusal that no option settles. */
    public static final String SEE_RECIPES = " (see docs/your-data.md)";

    public static final int LONGEST_PATH = 200;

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

    /** A path is of no use without its end. */
    public static String quoteName(String name) {
        return name.contains(".") && name.length() <= LONGEST_PATH ? "'" + name + "'" : quote(name);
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
