package sudoku.application;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Solutions;
import sudoku.domain.Verdict;

/** The report on a board that could be read. Immutable. */
public final class Checked implements Report {
    private final Submission submission;
    private final Verdict verdict;
    private final Requirement requirement;
    private final @Nullable Solutions solutions;
    private final boolean passed;

    Checked(
            Submission submission,
            Verdict verdict,
            Requirement requirement,
            @Nullable Solutions solutions,
            boolean passed) {
        this.submission = submission;
        this.verdict = verdict;
        this.requirement = requirement;
        this.solutions = solutions;
        this.passed = passed;
    }

    @Override
    public long line() {
        return submission.line();
    }

    @Override
    public boolean passed() {
        return passed;
    }

    /** The board, its status and its conflicts. */
    public Verdict verdict() {
        return verdict;
    }

    /** What the board had to be. */
    public Requirement requirement() {
        return requirement;
    }

    /** Whether the board is that. It may still fail, by changing a given. */
    public boolean meetsRequirement() {
        return requirement.isMetBy(verdict, solutions);
    }

    /** Present if the requirement asked for a search. */
    public Optional<Solutions> solutions() {
        return Optional.ofNullable(solutions);
    }

    /** Present if the board has a puzzle, and then empty if it keeps every given. */
    public Optional<List<ChangedGiven>> changedGivens() {
        Board puzzle = submission.puzzle();
        return Optional.ofNullable(puzzle).map(verdict.board()::changedGivens);
    }
}
