package sudoku.boardtext.internal.dialect;

import java.util.Locale;
import java.util.Set;

/** What the name of a field says of a rule that is not checked, and which values turn that rule on. */
public enum RuleKey {
    NONE,
    /** The name can mean nothing else, so any value does that is not empty or false. */
    CERTAIN,
    /** The name may be a measurement's too, as {@code ratio} is, so only true or a list with something in it does. */
    LIKELY,
    /** The same, but an option has this rule checked. */
    DIAGONAL;

    private static final Set<String> CERTAIN_NAMES =
            Set.of("killercage", "thermometer", "arrow", "antiknight", "antiking", "nonconsecutive");
    private static final Set<String> LIKELY_NAMES = Set.of("""
            cage diagonal disjointgroup negative extraregion difference ratio xv quadruple odd even maximum minimum
            palindrome betweenline clone littlekillersum sandwichsum renban whisper regionsumline entropicline
            modularline lockout zipperline slowthermometer nabner doublearrow xsum skyscraper columnindexer rowindexer
            boxindexer numberedroom givenpencilmark""".split("\\s"));
    private static final Set<String> UNSET = Set.of("", "null", "false", "0", "[]", "{}");

    /** From a name in lower case, and its words in the singular with nothing between them. */
    static RuleKey of(String name, String words) {
        if (name.equals("diagonal") || name.equals("diagonals")) {
            return DIAGONAL;
        }
        return CERTAIN_NAMES.contains(words) ? CERTAIN : LIKELY_NAMES.contains(words) ? LIKELY : NONE;
    }

    boolean isSetBy(String value, boolean diagonalsChecked) {
        String plain = value.toLowerCase(Locale.ROOT).replace(" ", "");
        boolean set = this == CERTAIN || plain.equals("true") || plain.startsWith("[");
        return set && !UNSET.contains(plain) && this != NONE && !(this == DIAGONAL && diagonalsChecked);
    }
}
