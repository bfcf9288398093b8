package sudoku.adapters.binary.internal.sheet;

/**
 * A place on a sheet that is meant as a board.
 *
 * @param isGrid whether it is exactly the cells of one grid. If not, it is refused
 */
record Finding(Area area, boolean isGrid) {
    /** The heap that one takes in a list. */
    static final int BYTES = 64;
}
