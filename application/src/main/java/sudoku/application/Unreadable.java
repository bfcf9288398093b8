package sudoku.application;

import java.util.Objects;

/**
 * Something that was meant as a board, but is none. It is its own report, and never passes. Immutable.
 *
 * @param line where it starts in its source, from 1
 * @param error the cause, in words
 */
public record Unreadable(long line, String error) implements Entry, Report {
    /** Refuses a null error. */
    public Unreadable {
        Objects.requireNonNull(error, "error");
    }

    @Override
    public boolean passed() {
        return false;
    }
}
