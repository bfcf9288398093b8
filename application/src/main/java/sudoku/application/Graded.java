package sudoku.application;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudoku.application.signs.Sign;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/**
 * The report on one {@link Attempt}. Immutable if its label is.
 *
 * @param <L> the type of the label
 * @param label the attempt's label
 * @param marking the grade, the open, right and wrong cells, and the error if there is one
 * @param checked the conflicts and changed givens, if a board of the right size was offered. Its line is always 1
 * @param unchecked the signs that its puzzle has rules which could not be checked
 * @param judgedByStoredSolution whether those signs made the setter's solution the judge, in place of any rule
 */
public record Graded<L>(
        L label, Marking marking, Optional<Checked> checked, List<Sign> unchecked, boolean judgedByStoredSolution) {
    /** Refuses null. */
    public Graded {
        Objects.requireNonNull(label, "label");
        Objects.requireNonNull(marking, "marking");
        Objects.requireNonNull(checked, "checked");
        unchecked = List.copyOf(unchecked);
    }

    static <L> Graded<L> ungraded(L label, String reason) {
        return new Graded<>(label, Marking.ungraded(reason), Optional.empty(), List.of(), false);
    }

    /** Whether the attempt is correct. */
    public boolean passed() {
        return marking.grade() == Grade.CORRECT;
    }
}
