package sudoku.adapters.format.internal.documents.sudokumaker;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Cell;

/**
 * How one document numbers the places of its grid, all from 0 and in reading order. A number that stands for no such
 * place is an {@link IllegalArgumentException}.
 *
 * @param isZeroBlank whether 0 stands for no value, as in the format's first version
 */
record Layout(int size, boolean isZeroBlank) {
    Cell cell(int number) {
        if (number < 0 || number >= size * size) {
            throw offGrid("cell", number);
        }
        return new Cell(number / size + 1, number % size + 1);
    }

    List<Cell> cells(List<Integer> numbers) {
        return numbers.stream().map(this::cell).toList();
    }

    /** The two cells that an edge parts. Each row numbers the edges left of its cells, then those below them. */
    List<Cell> edge(@Nullable Integer number) {
        int edge = required("edge", number);
        int row = edge / (2 * size) + 1;
        int column = edge % size + 1;
        List<Cell> sides = edge % (2 * size) < size
                ? List.of(new Cell(row, column - 1), new Cell(row, column))
                : List.of(new Cell(row, column), new Cell(row + 1, column));
        return onGrid(sides, "edge", edge);
    }

    /** The four cells around a corner. The corners on the grid's border have numbers too. */
    List<Cell> corner(@Nullable Integer number) {
        int corner = required("corner", number);
        int row = corner / (size + 1);
        int column = corner % (size + 1);
        List<Cell> around = List.of(
                new Cell(row, column),
                new Cell(row, column + 1),
                new Cell(row + 1, column),
                new Cell(row + 1, column + 1));
        return onGrid(around, "corner", corner);
    }

    /** A place in the grid with a frame around it, which is row and column 0 and n + 1. */
    Cell outerCell(@Nullable Integer number) {
        int place = required("outerCell", number);
        return new Cell(place / (size + 2), place % (size + 2));
    }

    boolean isBeyond(int rowOrColumn) {
        return rowOrColumn < 1 || rowOrColumn > size;
    }

    boolean isBlank(@Nullable Integer value) {
        return value == null || (isZeroBlank && value == 0);
    }

    private List<Cell> onGrid(List<Cell> cells, String kind, int number) {
        if (number < 0 || cells.stream().anyMatch(cell -> isBeyond(cell.row()) || isBeyond(cell.column()))) {
            throw offGrid(kind, number);
        }
        return cells;
    }

    private IllegalArgumentException offGrid(String kind, int number) {
        return new IllegalArgumentException("%s %s is off the %sx%s grid".formatted(kind, number, size, size));
    }

    private static int required(String field, @Nullable Integer number) {
        if (number == null) {
            throw new IllegalArgumentException("a clue has no '" + field + "'");
        }
        return number;
    }
}
