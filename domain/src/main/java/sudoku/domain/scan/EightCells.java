package sudoku.domain.scan;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The scans that every board of a bulk file goes through. They read eight cells at a time, as the bytes of a long, so
 * their arrays are padded with blanks to a multiple of eight.
 */
public final class EightCells {
    /** In place of a count, if a value is negative or above the size. */
    public static final int OUT_OF_RANGE = -1;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long TOP_BITS = EACH_BYTE << 7;

    private EightCells() {}

    /** The eight values from a position on. The first of them is the lowest byte. */
    static long at(byte[] values, int position) {
        return (long) WORDS.get(values, position);
    }

    /** So many cells from an offset on, and then the padding. */
    public static byte[] paddedCopy(byte[] values, int offset, int cells) {
        byte[] padded = new byte[(cells + Long.BYTES - 1) / Long.BYTES * Long.BYTES];
        System.arraycopy(values, offset, padded, 0, cells);
        return padded;
    }

    /** How many cells are filled, or {@link #OUT_OF_RANGE}. One pass is faster than two. */
    public static int countFilled(byte[] values, int size) {
        long outside = 0;
        int filled = 0;
        for (int position = 0; position <= values.length - Long.BYTES; position += Long.BYTES) {
            long eight = at(values, position);
            outside |= (eight & TOP_BITS) | above(size, eight);
            filled += Long.bitCount(above(0, eight));
        }
        return outside == 0 ? filled : OUT_OF_RANGE;
    }

    /** Whether a board has every value that a puzzle of its size has. */
    public static boolean keepsGivens(byte[] values, byte[] puzzle) {
        long changed = 0;
        for (int position = 0; position < values.length; position += Long.BYTES) {
            changed |= above(0, at(puzzle, position)) & above(0, at(puzzle, position) ^ at(values, position));
        }
        return changed == 0;
    }

    /** Adding 127 − bound to a byte sets its top bit exactly if it is above the bound. */
    private static long above(int bound, long eightValues) {
        return (eightValues + (127 - bound) * EACH_BYTE) & TOP_BITS;
    }
}
