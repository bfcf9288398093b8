package sudoku.boardtext.internal.dialect;

import java.util.List;
import java.util.Set;
import sudoku.boardtext.internal.text.Span;

/** What the name of a field says of a rule beyond rows, columns and boxes. */
public enum RuleKey {
    NONE,

    /** The name can mean nothing else, so any value states the rule that is not empty or false. */
    CERTAIN,

    /** The name may be a measurement's too, as {@code ratio} is, so only true, a list or an object does. */
    LIKELY,

    /** The same for a name with a clue word in it. With any other value, it is still that word. */
    CLUE_WORD,

    /** Such a name, unless an option has the diagonals checked. */
    DIAGONAL,

    /** The labels of a jigsaw, which look like a board. */
    REGIONS;

    private static final Set<String> CERTAIN_NAMES =
            Set.of("killercage", "thermometer", "arrow", "antiknight", "antiking", "nonconsecutive");

    /** The keys of f-puzzles that have no clue word in them. */
    private static final Set<String> LIKELY_NAMES = Set.of("""
            negative difference ratio odd even maximum minimum clone littlekillersum sandwichsum regionsumline
            entropicline zipperline slowthermometer doublearrow columnindexer rowindexer boxindexer
            givenpencilmark""".split("\\s"));

    /** From a name in lower case, its words, and those in the singular with nothing between them. */
    static RuleKey of(String name, List<String> words, String joined) {
        if (CERTAIN_NAMES.contains(joined)) {
            return CERTAIN;
        }
        if (LIKELY_NAMES.contains(joined) || name.equals("diagonal+") || name.equals("diagonal-")) {
            return LIKELY;
        }
        Span spaced = Span.of(String.join(" ", words));
        if (RuleWords.nameClue(spaced, false)) {
            return RuleWords.nameClue(spaced, true) ? CLUE_WORD : DIAGONAL;
        }
        return name.equals("regions") ? REGIONS : NONE;
    }

    /** What is left of it beside the rules that options add. */
    RuleKey beside(GivenRules given) {
        return switch (this) {
            case DIAGONAL -> given.diagonals() ? NONE : CLUE_WORD;
            case REGIONS -> given.regions() ? NONE : REGIONS;
            default -> this;
        };
    }
}
