package sudoku.application;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudoku.application.signs.Sign;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Selection;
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
 * @param search present if the requirement asked for a search
 * @param changedGivens present if the board has a puzzle, and then empty if it keeps every given
 * @param unchecked the signs of rules that the user allowed it to be checked without
 */
public record Checked(
        long line,
        Verdict verdict,
        Requirement requirement,
        Optional<SearchResult> search,
        Optional<List<ChangedGiven>> changedGivens,
        List<Sign> unchecked)
        implements Report {
    /** Copies the lists. */
    public Checked {
        Objects.requireNonNull(verdict, "verdict");
        Objects.requireNonNull(requirement, "requirement");
        Objects.requireNonNull(search, "search");
        unchecked = List.copyOf(unchecked);
        changedGivens = changedGivens.map(changed -> changed.isEmpty() ? List.of() : List.copyOf(changed));
    }

    /** How many solutions were found, if the requirement asked for a search. */
    public Optional<Solutions> solutions() {
        return search.map(SearchResult::solutions);
    }

    @Override
    public boolean passed() {
        return meetsRequirement()
                && (changedGivens.isEmpty() || changedGivens.get().isEmpty());
    }

    /** Whether the board is what it had to be. It may still fail, by changing a given. */
    public boolean meetsRequirement() {
        Count count = search.isPresent() ? search.get().solutions().count() : Count.UNDECIDED;
        return switch (requirement) {
            case VALID -> verdict.valid();
            case SOLVED -> verdict.status() == Status.SOLVED;
            case SOLVABLE -> count == Count.UNIQUE || count == Count.MULTIPLE;
            case UNIQUE -> count == Count.UNIQUE;
            case MINIMAL ->
                search.flatMap(SearchResult::redundant)
                        .filter(Selection::isEmpty)
                        .isPresent();
        };
    }
}
