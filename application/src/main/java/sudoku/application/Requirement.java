package sudoku.application;

import org.jspecify.annotations.Nullable;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Status;
import sudoku.domain.Verdict;

/** What a board must be to pass. */
public enum Requirement {
    /** No conflict. */
    VALID,

    /** No conflict and no blank. */
    SOLVED,

    /** One completion or more. An undecided search fails. */
    SOLVABLE,

    /** Exactly one completion. An undecided search fails. */
    UNIQUE;

    /** Whether it takes a search for solutions, which can cost a million times a check for conflicts. */
    public boolean searches() {
        return this == SOLVABLE || this == UNIQUE;
    }

    boolean isMetBy(Verdict verdict, @Nullable Solutions solutions) {
        if (solutions != null) {
            return solutions.count() == Count.UNIQUE || (this == SOLVABLE && solutions.count() == Count.MULTIPLE);
        }
        return this == VALID ? verdict.valid() : verdict.status() == Status.SOLVED;
    }
}
