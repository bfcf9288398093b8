package sudoku.domain;

/**
 * A place on a board. Immutable.
 *
 * @param row from 1 at the top
 * @param column from 1 at the left
 */
public record Cell(int row, int column) {
    static Cell at(int position, int size) {
        return new Cell(position / size + 1, position % size + 1);
    }

    /** Its place in reading order, from 0. */
    int position(int size) {
        if (row < 1 || row > size || column < 1 || column > size) {
            throw new IllegalArgumentException(this + " is outside a " + size + "x" + size + " board");
        }
        return (row - 1) * size + column - 1;
    }

    /** As players write it: "r1c2". */
    String shortName() {
        return "r" + row + "c" + column;
    }

    @Override
    public String toString() {
        return "row " + row + ", column " + column;
    }
}
