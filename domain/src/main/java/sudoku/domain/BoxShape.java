package sudoku.domain;

import java.util.List;
import java.util.Optional;

/**
 * The shape of a box, which also sets the size of the board. Immutable.
 *
 * @param rows the height of a box
 * @param columns its width
 */
public record BoxShape(int rows, int columns) {
    /** The shapes that are assumed if none is given, smallest first: for the sizes 4, 6, 9, 12, 16 and 25. */
    public static final List<BoxShape> USUAL = List.of(
            new BoxShape(2, 2),
            new BoxShape(2, 3),
            new BoxShape(3, 3),
            new BoxShape(3, 4),
            new BoxShape(4, 4),
            new BoxShape(5, 5));

    /** Throws {@link IllegalArgumentException} unless a box has 1 to 25 cells. */
    public BoxShape {
        if (rows < 1 || columns < 1 || (long) rows * columns > Board.MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a box of " + rows + "x" + columns + " does not have 1 to " + Board.MAX_SIZE + " cells");
        }
    }

    /** The usual shape for a size of board, if it has one. */
    public static Optional<BoxShape> usualFor(int size) {
        return USUAL.stream().filter(shape -> shape.size() == size).findFirst();
    }

    /**
     * The shape nearest to a square for any size of board, and no taller than wide. For a prime size that is a row.
     *
     * @throws IllegalArgumentException unless the size is from 1 to 25
     */
    public static BoxShape squarestFor(int size) {
        if (size < 1 || size > Board.MAX_SIZE) {
            throw new IllegalArgumentException("a size of " + size + " is not from 1 to " + Board.MAX_SIZE);
        }
        int rows = (int) Math.sqrt(size);
        while (size % rows != 0) {
            rows--;
        }
        return new BoxShape(rows, size / rows);
    }

    /** The n of the n×n board that has these boxes. */
    public int size() {
        return rows * columns;
    }
}
