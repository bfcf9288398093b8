package sudoku.adapters.binary.internal.sheet;

import org.jspecify.annotations.Nullable;

/**
 * A place on a sheet that is meant as a board.
 *
 * @param fault why it is refused, or null if it is exactly the cells of one grid
 */
record Finding(Area area, @Nullable String fault) {
    /** The heap that one takes in a list. */
    static final int BYTES = 64;

    static Finding grid(Area area) {
        return new Finding(area, null);
    }

    static Finding unplaced(Area area) {
        return new Finding(
                area, "make no whole grid whose place is certain; give each grid borders around its own cells");
    }

    boolean isGrid() {
        return fault == null;
    }
}
