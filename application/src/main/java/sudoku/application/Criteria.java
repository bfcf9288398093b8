package sudoku.application;

import org.jspecify.annotations.Nullable;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.SearchLimit;

/**
 * What boards are held to, and how. Immutable.
 *
 * @param rules the units that must be free of duplicates
 * @param method how duplicates are found
 * @param requirement what a board must be to pass; null for the default, which is {@code SOLVED} for a board that has
 *     a puzzle and {@code VALID} for any other
 * @param limit where a search gives up
 * @param findsContradictions whether to work out why a board has no solution, which takes more searches
 */
public record Criteria(
        Rules rules, Method method, @Nullable Requirement requirement, SearchLimit limit, boolean findsContradictions) {
    /** Throws {@link IllegalArgumentException} if the method cannot check boards as large as the rules'. */
    public Criteria {
        method.requireSupportFor(rules);
    }

    /** With the default limit, and contradictions. */
    public Criteria(Rules rules, Method method, @Nullable Requirement requirement) {
        this(rules, method, requirement, SearchLimit.DEFAULT, true);
    }

    /** The rules, with the default method and requirement. */
    public static Criteria of(Rules rules) {
        return new Criteria(rules, Method.BITMASK, null);
    }

    /** The same with other rules, as a decorator of the port needs. */
    public Criteria withRules(Rules other) {
        return new Criteria(other, method, requirement, limit, findsContradictions);
    }

    /** The same with another limit. */
    public Criteria withLimit(SearchLimit other) {
        return new Criteria(rules, method, requirement, other, findsContradictions);
    }

    Requirement requirementFor(Submission submission) {
        if (requirement != null) {
            return requirement;
        }
        return submission.puzzle() == null ? Requirement.VALID : Requirement.SOLVED;
    }
}
