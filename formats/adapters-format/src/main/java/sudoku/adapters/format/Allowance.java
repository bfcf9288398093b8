package sudoku.adapters.format;

import java.io.IOException;

/**
 * What a host can spare for the inputs of one request. Reading calls it, on one thread at a time, and lets pass the
 * unchecked exception by which a host refuses.
 */
public interface Allowance {
    /** Allows everything, as for the user's own files. */
    Allowance UNLIMITED = new Allowance() {};

    /** A format is about to hold so many more bytes in memory, until the inputs are closed. */
    default void reserve(long bytes) {}

    /** An input has variant puzzles. Their clues are about to be prepared, which can cost as much as a search. */
    default void prepareClues() {}

    /**
     * A format has made so many bytes of an input so far, which may be far more than it was given.
     *
     * @throws IOException to end that input with a last report, rather than refuse it
     */
    default void inflated(long bytes) throws IOException {}
}
