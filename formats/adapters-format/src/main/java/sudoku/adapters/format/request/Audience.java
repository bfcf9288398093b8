package sudoku.adapters.format.request;

/** Whoever watches while reports are written. The texts that it takes may quote the input, and are not yet escaped. */
public interface Audience {
    /** Nobody watches: the reports go to a program. It is told nothing, and is safe for any thread. */
    Audience NONE = new Audience() {};

    /** Whether text may use a terminal's colours. */
    default boolean colour() {
        return false;
    }

    /** Takes an unreadable board for which the format of the reports has no place. */
    default void error(String message) {}

    /** Takes a note on how an input is read, such as which field is the board, if that format has no place for it. */
    default void aside(String note) {}
}
