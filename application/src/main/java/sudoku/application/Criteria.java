package sudoku.application;

import org.jspecify.annotations.Nullable;
import sudoku.domain.Method;
import sudoku.domain.Rules;

/**
 * What boards are held to, and how. Immutable.
 *
 * @param rules the units that must be free of duplicates
 * @param method how duplicates are found
 * @param requirement what a board must be to pass; null for the default, which is {@code SOLVED} for a board that has
 *     a puzzle and {@code VALID} for any other
 */
public record Criteria(Rules rules, Method method, @Nullable Requirement requirement) {
    /** Throws {@link IllegalArgumentException} if the method cannot check boards as large as the rules'. */
    public Criteria {
        method.requireSupportFor(rules);
    }

    /** The rules, with the default method and requirement. */
    public static Criteria of(Rules rules) {
        return new Criteria(rules, Method.BITMASK, null);
    }

    Requirement requirementFor(Submission submission) {
        if (requirement != null) {
            return requirement;
        }
        return submission.puzzle() == null ? Requirement.VALID : Requirement.SOLVED;
    }
}
