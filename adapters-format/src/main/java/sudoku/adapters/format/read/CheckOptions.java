package sudoku.adapters.format.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.application.Criteria;
import sudoku.application.Requirement;
import sudoku.domain.BoxShape;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * The options that the command line and HTTP share, parsed in one place so that the two cannot disagree. Immutable.
 */
public final class CheckOptions {
    /** The names that {@link #parse} reads. */
    public static final List<String> NAMES =
            List.of("require", "method", "box", "symbols", "diagonal", "regions", "field", "puzzle-field");

    private final Map<String, String> values;
    private final @Nullable Requirement requirement;
    private final Method method;
    private final boolean diagonal;
    private final @Nullable Rules ownRules;
    final @Nullable BoxShape box;
    final @Nullable Alphabet symbols;
    final @Nullable String field;
    final @Nullable String puzzleField;

    /** The size that an option sets, or 0 if the input decides. */
    private final int size;

    private final String sizeSetBy;

    private CheckOptions(Map<String, String> values) {
        this.values = Map.copyOf(values);
        String require = values.get("require");
        requirement = require == null ? null : choice("require", require, Requirement.values());
        method = choice("method", values.getOrDefault("method", "bitmask"), Method.values());
        diagonal = flag(values, "diagonal");
        field = values.get("field");
        puzzleField = values.get("puzzle-field");

        box = values.containsKey("box") ? box(values.get("box")) : null;
        symbols = values.containsKey("symbols") ? Alphabet.of(values.get("symbols")) : null;
        Rules jigsaw = values.containsKey("regions") ? Rules.jigsaw(labels(values.get("regions"))) : null;
        ownRules = jigsaw != null || box == null ? jigsaw : Rules.boxes(box);

        size = jigsaw != null ? jigsaw.size() : box != null ? box.size() : symbols != null ? symbols.size() : 0;
        sizeSetBy = jigsaw != null ? "--regions" : box != null ? "--box" : symbols != null ? "--symbols" : "";
        requireSize(box == null ? size : box.size(), "--box");
        requireSize(symbols == null ? size : symbols.size(), "--symbols");
        if (ownRules == null && size != 0 && BoxShape.usualFor(size).isEmpty()) {
            throw new InputException(size + " symbols make a " + Notation.square(size) + " board, which needs --box");
        }
    }

    /**
     * Reads the {@link #NAMES} among the values, and ignores the others. {@code regions} is the labels themselves.
     *
     * @throws InputException if a value is bad, or two of them disagree
     */
    public static CheckOptions parse(Map<String, String> values) {
        try {
            return new CheckOptions(values);
        } catch (IllegalArgumentException refusedByDomain) {
            throw new InputException(String.valueOf(refusedByDomain.getMessage()));
        }
    }

    /**
     * Whether a switch is on: {@code true} or an empty value.
     *
     * @throws InputException if it is neither that nor {@code false}
     */
    public static boolean flag(Map<String, String> values, String name) {
        String value = values.getOrDefault(name, "false");
        return value.isEmpty() || choice(name, value, new Boolean[] {true, false});
    }

    /** Whether the requirement takes a search, so that a single board may take seconds. */
    public boolean searches() {
        return requirement != null && requirement.searches();
    }

    Criteria criteria(int boardSize) {
        try {
            Rules rules = ownRules != null ? ownRules : Rules.classic(boardSize);
            return new Criteria(diagonal ? rules.withDiagonals() : rules, method, requirement);
        } catch (IllegalArgumentException refusedByDomain) {
            throw new InputException(String.valueOf(refusedByDomain.getMessage()));
        }
    }

    /** The options for a separate input of puzzles, in which {@code puzzle-field} names the field to read. */
    CheckOptions forPuzzles() {
        Map<String, String> changed = without("field", "puzzle-field");
        if (puzzleField != null) {
            changed.put("field", puzzleField);
        }
        return new CheckOptions(changed);
    }

    /** The options for the answers to such puzzles. */
    CheckOptions forAnswers() {
        return new CheckOptions(without("puzzle-field"));
    }

    private Map<String, String> without(String... names) {
        Map<String, String> rest = new HashMap<>(values);
        rest.keySet().removeAll(Set.of(names));
        return rest;
    }

    /** The sizes that a board may have, smallest first. */
    List<Integer> sizes() {
        return size != 0
                ? List.of(size)
                : BoxShape.USUAL.stream().map(BoxShape::size).toList();
    }

    /** The option that set the size, or "". */
    String sizeSetBy() {
        return sizeSetBy;
    }

    boolean namesFields() {
        return field != null || puzzleField != null;
    }

    private void requireSize(int wanted, String option) {
        if (wanted != size) {
            throw new InputException("%s is for a %s board, but %s for a %s one"
                    .formatted(sizeSetBy, Notation.square(size), option, Notation.square(wanted)));
        }
    }

    /**
     * The choice of that name, in any letter case.
     *
     * @throws InputException if there is none
     */
    public static <T> T choice(String name, String value, T[] choices) {
        for (T choice : choices) {
            if (choice.toString().equalsIgnoreCase(value)) {
                return choice;
            }
        }
        String allowed = Arrays.toString(choices).toLowerCase(Locale.ROOT);
        throw new InputException(name + ": " + Tokens.quote(value) + " is not one of " + allowed);
    }

    private static BoxShape box(String text) {
        Matcher shape = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})").matcher(text);
        if (!shape.matches()) {
            throw new InputException("box: " + Tokens.quote(text) + " is not rows by columns, such as 2x3");
        }
        return new BoxShape(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
    }

    /** Separated labels may be of any length, as the numbers 1 to 16 are; otherwise a character is a label. */
    private static List<String> labels(String text) {
        List<String> words = Tokens.words(text);
        long distinct = words.stream().distinct().count();
        boolean separated = distinct * distinct == words.size()
                && words.stream().anyMatch(word -> word.length() < Math.min(words.size(), 4));
        return separated ? words : Tokens.characters(String.join("", words));
    }
}
