package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.domain.scan.EightCells;

/**
 * n×n cells, each blank or a value from 1 to n. Immutable.
 *
 * <p>The factories throw {@link MalformedBoardException} for anything else, so no other code checks a board's shape.
 * Any n up to 25 will do here; whether there are boxes for it is up to the {@link Rules}.
 */
public final class Board {
    /** The value of a cell that is not filled. */
    public static final int BLANK = 0;

    /** The largest n. */
    public static final int MAX_SIZE = 25;

    private final int size;
    private final int filled;

    /** In reading order, and then padding for {@link EightCells}. Nothing may change them. */
    final byte[] values;

    private Board(int size, byte[] source, int offset) {
        this.size = size;
        this.values = EightCells.paddedCopy(source, offset, size * size);
        this.filled = EightCells.countFilled(values, size);
        if (filled == EightCells.OUT_OF_RANGE) {
            // The fast count cannot tell which cell it is.
            for (int position = 0; position < size * size; position++) {
                requireInRange(values[position], position, size);
            }
        }
    }

    /** A board from rows of values, with 0 for a blank. */
    public static Board of(int[][] rows) {
        int size = rows.length;
        requireSupported(size);
        byte[] values = new byte[size * size];
        for (int row = 0; row < size; row++) {
            if (rows[row].length != size) {
                throw new MalformedBoardException("row %s has %s cells; a board of %s rows has %s in each"
                        .formatted(row + 1, rows[row].length, size, size));
            }
            for (int column = 0; column < size; column++) {
                requireInRange(rows[row][column], row * size + column, size);
                values[row * size + column] = (byte) rows[row][column];
            }
        }
        return new Board(size, values, 0);
    }

    /** A board from rows of {@code 1} to {@code 9} and then letters in either case; {@code .} and 0 are blanks. */
    public static Board of(char[][] rows) {
        int[][] values = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            values[row] = new int[rows[row].length];
            for (int column = 0; column < rows[row].length; column++) {
                char symbol = rows[row][column];
                values[row][column] = symbol == '.' ? BLANK : Character.digit(symbol, Character.MAX_RADIX);
                if (values[row][column] < 0 || symbol > 'z') {
                    throw new MalformedBoardException(new Cell(row + 1, column + 1) + ": '" + symbol + "' is no value");
                }
            }
        }
        return of(values);
    }

    /**
     * A board from n² values in reading order, with 0 for a blank, copied from an array that may hold many boards.
     *
     * @throws IndexOutOfBoundsException if the array ends before the board does
     */
    public static Board of(int size, byte[] values, int offset) {
        requireSupported(size);
        Objects.checkFromIndexSize(offset, size * size, values.length);
        return new Board(size, values, offset);
    }

    /** A board from the one line that {@link #toString} gives, with the symbols of {@link #of(char[][])}. */
    public static Board parse(String line) {
        int size = (int) Math.sqrt(line.length());
        if (size * size != line.length()) {
            throw new MalformedBoardException(line.length() + " cells make no square board; 9x9 has 81");
        }
        char[][] rows = new char[size][];
        Arrays.setAll(rows, row -> line.substring(row * size, (row + 1) * size).toCharArray());
        return of(rows);
    }

    static int requireSupported(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new MalformedBoardException(size + " rows; a board has 1 to " + MAX_SIZE);
        }
        return size;
    }

    private static void requireInRange(int value, int position, int size) {
        if (value < BLANK || value > size) {
            throw new MalformedBoardException(Cell.at(position, size) + ": " + value + " is not from 1 to " + size);
        }
    }

    /** Returns n. */
    public int size() {
        return size;
    }

    /** How many cells are not blank. */
    public int filled() {
        return filled;
    }

    /**
     * The value in a cell, or {@link #BLANK}.
     *
     * @throws IllegalArgumentException if the cell is outside the board
     */
    public int value(Cell cell) {
        return values[cell.position(size)];
    }

    /**
     * The givens of a puzzle that this board changes or erases, in reading order.
     *
     * @throws MalformedBoardException if the sizes differ
     */
    public List<ChangedGiven> changedGivens(Board puzzle) {
        requireSize(puzzle.size, "puzzle");
        if (EightCells.keepsGivens(values, puzzle.values)) {
            return List.of();
        }
        List<ChangedGiven> changed = new ArrayList<>();
        for (int position = 0; position < size * size; position++) {
            int given = puzzle.values[position];
            if (given != BLANK && given != values[position]) {
                changed.add(new ChangedGiven(Cell.at(position, size), given, values[position]));
            }
        }
        return List.copyOf(changed);
    }

    /** Whether this board is full, has the puzzle's size and keeps its givens. No rule is applied. */
    public boolean completes(Board puzzle) {
        return size == puzzle.size && blanks() == 0 && EightCells.keepsGivens(values, puzzle.values);
    }

    /** The cells that are not blank, in reading order. */
    List<Cell> filledCells() {
        return IntStream.range(0, size * size)
                .filter(position -> values[position] != BLANK)
                .mapToObj(position -> Cell.at(position, size))
                .toList();
    }

    /** The cells in which another board of this size has another value, in reading order. */
    List<Cell> cellsThatDifferFrom(Board other) {
        return IntStream.range(0, size * size)
                .filter(position -> values[position] != other.values[position])
                .mapToObj(position -> Cell.at(position, size))
                .toList();
    }

    /** This board with another value at one position. */
    Board with(int position, int value) {
        byte[] changed = values.clone();
        changed[position] = (byte) value;
        return new Board(size, changed, 0);
    }

    /** This board with all but these cells blank. */
    Board only(List<Cell> cells) {
        byte[] kept = new byte[values.length];
        for (Cell cell : cells) {
            kept[cell.position(size)] = values[cell.position(size)];
        }
        return new Board(size, kept, 0);
    }

    int blanks() {
        return size * size - filled;
    }

    int valueAt(int position) {
        return values[position];
    }

    void requireSize(int expected, String other) {
        if (size != expected) {
            throw new MalformedBoardException(
                    "a %sx%s board does not fit the %sx%s %s".formatted(size, size, expected, expected, other));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && size == board.size && Arrays.equals(values, board.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** The cells on one line: {@code .} for a blank, {@code 1} to {@code 9}, and then letters. */
    @Override
    public String toString() {
        StringBuilder line = new StringBuilder();
        for (int position = 0; position < size * size; position++) {
            line.append(".123456789ABCDEFGHIJKLMNOP".charAt(values[position]));
        }
        return line.toString();
    }
}
