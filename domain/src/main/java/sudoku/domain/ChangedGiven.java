package sudoku.domain;

import java.util.Objects;

/**
 * A given of a puzzle that its answer does not keep. Immutable.
 *
 * @param cell where it stands
 * @param given the puzzle's value
 * @param found the answer's value, or {@link Board#BLANK} if it was erased
 */
public record ChangedGiven(Cell cell, int given, int found) {
    /** Refuses a null cell. */
    public ChangedGiven {
        Objects.requireNonNull(cell, "cell");
    }
}
