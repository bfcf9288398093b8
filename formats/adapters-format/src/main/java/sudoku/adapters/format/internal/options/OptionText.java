package sudoku.adapters.format.internal.options;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.boardtext.BoardText;
import sudoku.domain.BoxShape;
import sudoku.domain.Rules;
import sudoku.domain.SearchLimit;

/** Parses the text of one option. A bad value throws {@link IllegalArgumentException}. Safe for any thread. */
public final class OptionText {
    private OptionText() {}

    /** Whether a switch is on: {@code true} or an empty value. */
    public static boolean flag(String name, String text) {
        return text.isEmpty() || choice(name, text, List.of(true, false));
    }

    /** The choice of that name, in any letter case. */
    public static <T> T choice(String name, String text, List<T> choices) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(text)) {
                return choice;
            }
        }
        String allowed = choices.toString().toLowerCase(Locale.ROOT);
        throw new IllegalArgumentException(name + ": " + Wording.quote(text) + " is not one of " + allowed);
    }

    static SearchLimit searchLimit(String text) {
        if (!text.matches("0*[1-9]\\d{0,14}")) {
            throw new IllegalArgumentException(
                    "max-steps: " + Wording.quote(text) + " is not a whole number from 1, of at most 15 digits");
        }
        return SearchLimit.of(Long.parseLong(text));
    }

    static BoxShape box(String text) {
        Matcher shape = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})").matcher(text);
        if (!shape.matches()) {
            throw new IllegalArgumentException("box: " + Wording.quote(text) + " is not rows by columns, such as 2x3");
        }
        return new BoxShape(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
    }

    /** Separated labels may be of any length, as the numbers 1 to 16 are; otherwise a character is a label. */
    static Rules jigsaw(String text) {
        List<String> words = BoardText.words(text);
        long distinct = words.stream().distinct().count();
        boolean separated = distinct * distinct == words.size()
                && words.stream().anyMatch(word -> word.length() < Math.min(words.size(), 4));
        return Rules.jigsaw(separated ? words : characters(String.join("", words)));
    }

    static List<String> characters(String text) {
        return text.codePoints().mapToObj(Character::toString).toList();
    }

    static List<String> names(String text) {
        return Stream.of(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
