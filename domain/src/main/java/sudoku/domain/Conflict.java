package sudoku.domain;

import java.util.List;
import java.util.Objects;

/**
 * One value that stands more than once in one unit. Blanks never conflict. Immutable.
 *
 * @param unit the unit that is broken
 * @param value the value that repeats
 * @param cells every cell of the unit that holds it, in reading order
 */
public record Conflict(Unit unit, int value, List<Cell> cells) {
    /** Copies the cells. */
    public Conflict {
        Objects.requireNonNull(unit, "unit");
        cells = List.copyOf(cells);
    }
}
