package sudoku.application;

/**
 * Something that was meant as a board, but is none. It is its own report, and never passes. Immutable.
 *
 * @param line where it starts in its source, from 1
 * @param error the cause, in words
 */
public record Unreadable(long line, String error) implements Entry, Report {
    @Override
    public boolean passed() {
        return false;
    }
}
