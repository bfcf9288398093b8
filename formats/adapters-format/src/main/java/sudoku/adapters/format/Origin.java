package sudoku.adapters.format;

import java.util.Optional;

/** Where a board or an attempt was found. It is the label that goes through a port and comes back. Immutable. */
public interface Origin {
    /** The name that its input was opened under. */
    String source();

    /** The sheet that it stands on, if its input has sheets. */
    Optional<String> sheet();

    /** Where an attempt starts, from 1. Boards may share one origin: their reports have their own lines. */
    long line();
}
