package sudoku.application;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Solutions;
import sudoku.domain.Solutions.Count;
import sudoku.domain.Status;
import sudoku.domain.Verdict;

/**
 * The report on a board that could be read. Immutable.
 *
 * @param line where the board starts in its source, from 1
 * @param verdict the board, its status and its conflicts
 * @param requirement what the board had to be
 * @param solutions present if the requirement asked for a search
 * @param changedGivens present if the board has a puzzle, and then empty if it keeps every given
 */
public record Checked(
        long line,
        Verdict verdict,
        Requirement requirement,
        Optional<Solutions> solutions,
        Optional<List<ChangedGiven>> changedGivens)
        implements Report {
    /** Copies the changed givens. */
    public Checked {
        Objects.requireNonNull(verdict, "verdict");
        Objects.requireNonNull(requirement, "requirement");
        Objects.requireNonNull(solutions, "solutions");
        changedGivens = changedGivens.map(changed -> changed.isEmpty() ? List.of() : List.copyOf(changed));
    }

    @Override
    public boolean passed() {
        return meetsRequirement()
                && (changedGivens.isEmpty() || changedGivens.get().isEmpty());
    }

    /** Whether the board is what it had to be. It may still fail, by changing a given. */
    public boolean meetsRequirement() {
        Count count = solutions.isPresent() ? solutions.get().count() : Count.UNDECIDED;
        return switch (requirement) {
            case VALID -> verdict.valid();
            case SOLVED -> verdict.status() == Status.SOLVED;
            case SOLVABLE -> count == Count.UNIQUE || count == Count.MULTIPLE;
            case UNIQUE -> count == Count.UNIQUE;
        };
    }
}
