package sudoku.domain;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long TOP_BITS = EACH_BYTE << 7;

    private final int size;
    private final byte[] values;
    private final boolean full;

    private Board(int size, byte[] values) {
        this.size = size;
        this.values = values;
        // Every board of a bulk file comes through here, so eight cells are checked at a time.
        long outside = 0;
        long filled = TOP_BITS;
        int position = 0;
        for (; position <= values.length - Long.BYTES; position += Long.BYTES) {
            long eight = eightValuesAt(position);
            outside |= (eight & TOP_BITS) | above(size, eight);
            filled &= above(BLANK, eight);
        }
        // The rest one by one, or all of them if one must be named.
        for (position = outside == 0 ? position : 0; position < values.length; position++) {
            requireInRange(values[position], position, size);
            filled = values[position] == BLANK ? 0 : filled;
        }
        this.full = filled == TOP_BITS;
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
        return new Board(size, values);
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
        return new Board(size, Arrays.copyOfRange(values, offset, offset + size * size));
    }

    private static void requireSupported(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw new MalformedBoardException(size + " rows; a board has 1 to " + MAX_SIZE);
        }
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
        // Most answers keep every given, so cells are passed over eight at a time until one does not.
        int position = 0;
        for (; position <= values.length - Long.BYTES; position += Long.BYTES) {
            long givens = puzzle.eightValuesAt(position);
            if ((above(BLANK, givens) & above(0, givens ^ eightValuesAt(position))) != 0) {
                break;
            }
        }
        List<ChangedGiven> changed = new ArrayList<>();
        for (; position < values.length; position++) {
            int given = puzzle.values[position];
            if (given != BLANK && given != values[position]) {
                changed.add(new ChangedGiven(Cell.at(position, size), given, values[position]));
            }
        }
        return List.copyOf(changed);
    }

    /** This board with another value at one position. */
    Board with(int position, int value) {
        byte[] changed = values.clone();
        changed[position] = (byte) value;
        return new Board(size, changed);
    }

    int blanks() {
        int blanks = 0;
        for (byte value : values) {
            blanks += value == BLANK ? 1 : 0;
        }
        return blanks;
    }

    int valueAt(int position) {
        return values[position];
    }

    /** The first of them is the lowest byte. */
    long eightValuesAt(int position) {
        return (long) WORDS.get(values, position);
    }

    /** Tests eight values at once: adding 127 − bound to a byte sets its top bit just if it is above the bound. */
    private static long above(int bound, long eightValues) {
        return (eightValues + (127 - bound) * EACH_BYTE) & TOP_BITS;
    }

    boolean isFull() {
        return full;
    }

    void requireSize(int expected, String other) {
        if (size != expected) {
            throw new MalformedBoardException(
                    "a %sx%s board does not fit the %sx%s %s".formatted(size, size, expected, expected, other));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(values, board.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    /** The cells on one line: {@code .} for a blank, {@code 1} to {@code 9}, and then letters. */
    @Override
    public String toString() {
        StringBuilder line = new StringBuilder();
        for (byte value : values) {
            line.append(".123456789ABCDEFGHIJKLMNOP".charAt(value));
        }
        return line.toString();
    }
}
