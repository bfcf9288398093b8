package sudoku.adapters.format;

import java.io.IOException;

/**
 * What a host can spare for the inputs of one request. Reading calls it, on one thread at a time but for
 * {@link #prepareClues}, and lets pass the unchecked exception by which a host refuses.
 */
public interface Allowance {
    /** Allows everything, as for the user's own files. */
    Allowance UNLIMITED = new Allowance() {};

    /** A format is about to hold so many more bytes in memory, until the inputs are closed. */
    default void reserve(long bytes) {}

    /**
     * Preparing the clues of a puzzle turns out to take more than a moment, so a host may wait here for a turn. It is
     * called on the thread that reads that puzzle's batch, perhaps several times.
     */
    default void prepareClues() {}

    /**
     * A format has made so many bytes of an input so far, which may be far more than it was given.
     *
     * @throws IOException to end that input with a last report, rather than refuse it
     */
    default void inflated(long bytes) throws IOException {}
}
