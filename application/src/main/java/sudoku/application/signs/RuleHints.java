package sudoku.application.signs;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * What came with a puzzle that speaks of rules beyond the known ones. A source only reports these; the use cases decide
 * what follows. Nothing passes under the known rules alone while there is a sign of others. Immutable.
 *
 * @param signs what shows such a rule, such as a drawing
 * @param hasText whether there is text that may hold a rule. It becomes the sign {@code prose} if the known rules give
 *     the puzzle no solution or several, since a published puzzle has exactly one
 * @param storedSolution the setter's solution, which judges attempts where there is a sign
 * @param givens of a board that is checked without a puzzle, if some of its values are a player's entries
 * @param allowUnchecked whether the user accepts a result under the known rules, with the signs listed
 */
public record RuleHints(
        List<Sign> signs,
        boolean hasText,
        @Nullable Board storedSolution,
        @Nullable Board givens,
        boolean allowUnchecked) {
    /** The known rules are all that there are. */
    public static final RuleHints NONE = new RuleHints(List.of(), false, null, null, false);

    /** Copies the signs. */
    public RuleHints {
        signs = List.copyOf(signs);
    }

    /** The hints of both, as of a puzzle and the record that it stands in. Where both have a board, this one's wins. */
    public RuleHints and(RuleHints other) {
        return new RuleHints(
                Stream.concat(signs.stream(), other.signs.stream()).distinct().toList(),
                hasText || other.hasText,
                storedSolution != null ? storedSolution : other.storedSolution,
                givens != null ? givens : other.givens,
                allowUnchecked || other.allowUnchecked);
    }

    /** Whether it is plain without a search that no result will go by the known rules. */
    public boolean barKnownRules() {
        return !signs.isEmpty() && !allowUnchecked;
    }

    /** Throws {@link UnknownRulesException} if they {@linkplain #barKnownRules bar the known rules}. */
    public void requireKnownRules() {
        if (barKnownRules()) {
            throw new UnknownRulesException(signs, storedSolution != null);
        }
    }

    /** The same hints, under which a check lists the signs and refuses nothing. */
    public RuleHints allowingUnchecked() {
        return hasText || !signs.isEmpty() ? new RuleHints(signs, hasText, storedSolution, givens, true) : this;
    }
}
