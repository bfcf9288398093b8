package sudoku.adapters.format.internal.sniff;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.adapters.format.internal.text.PlainText;
import sudoku.adapters.format.internal.text.Separators;
import sudoku.adapters.format.internal.text.Span;
import sudoku.adapters.format.internal.text.Wording;
import sudoku.domain.BoxShape;

/** Parses the text of one option. A bad value throws {@link IllegalArgumentException}. Safe for any thread. */
public final class OptionValues {
    private OptionValues() {}

    /** Whether a switch is on: {@code true} or an empty value. */
    public static boolean flag(Map<String, String> values, String name) {
        String value = values.getOrDefault(name, "false");
        return value.isEmpty() || choice(name, value, new Boolean[] {true, false});
    }

    /** The choice of that name, in any letter case. */
    public static <T> T choice(String name, String value, T[] choices) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(value)) {
                return choice;
            }
        }
        String allowed = Arrays.toString(choices).toLowerCase(Locale.ROOT);
        throw new IllegalArgumentException(name + ": " + Wording.quote(value) + " is not one of " + allowed);
    }

    static BoxShape box(String text) {
        Matcher shape = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})").matcher(text);
        if (!shape.matches()) {
            throw new IllegalArgumentException("box: " + Wording.quote(text) + " is not rows by columns, such as 2x3");
        }
        return new BoxShape(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
    }

    /** Separated labels may be of any length, as the numbers 1 to 16 are; otherwise a character is a label. */
    static List<String> labels(String text) {
        List<String> words = Separators.words(PlainText.of(Span.of(text)));
        long distinct = words.stream().distinct().count();
        boolean separated = distinct * distinct == words.size()
                && words.stream().anyMatch(word -> word.length() < Math.min(words.size(), 4));
        return separated
                ? words
                : String.join("", words)
                        .codePoints()
                        .mapToObj(Character::toString)
                        .toList();
    }
}
