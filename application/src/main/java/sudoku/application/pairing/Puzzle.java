package sudoku.application.pairing;

import org.jspecify.annotations.Nullable;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/**
 * A puzzle from another input than its answers, as a {@link Pairing} takes it and gives it. Immutable if its details are.
 *
 * @param <D> the type of the details
 * @param entry its givens and its hints as a {@link Submission}, or why there are none
 * @param id the text that names its record, if there is one
 * @param details what else the source knows of it, such as rules of its own
 */
public record Puzzle<D>(
        Entry entry, @Nullable String id, @Nullable D details) {
    static <D> Puzzle<D> missing(String cause) {
        return new Puzzle<>(new Unreadable(1, cause), null, null);
    }

    /** As an answer gets it: a fault then says that it lies in the puzzle, and where. */
    Puzzle<D> forAnswer() {
        return entry instanceof Unreadable fault
                ? missing("its puzzle on line " + fault.line() + ": " + fault.error())
                : this;
    }
}
