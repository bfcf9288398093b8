package sudoku.application;

import java.util.Objects;
import java.util.Optional;
import sudoku.domain.Grade;
import sudoku.domain.Marking;

/**
 * The report on one {@link Attempt}. Immutable if its label is.
 *
 * @param <L> the type of the label
 * @param label the attempt's label
 * @param marking the grade, the open, right and wrong cells, and the error if there is one
 * @param checked the conflicts and changed givens, if a board of the right size was offered. Its line is always 1
 */
public record Graded<L>(L label, Marking marking, Optional<Checked> checked) {
    /** Refuses null. */
    public Graded {
        Objects.requireNonNull(label, "label");
        Objects.requireNonNull(marking, "marking");
        Objects.requireNonNull(checked, "checked");
    }

    /** Whether the attempt is correct. */
    public boolean passed() {
        return marking.grade() == Grade.CORRECT;
    }
}
