package sudoku.boardtext.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The loops that touch every byte of a bulk file, eight bytes at a time. They are here for speed alone. */
public final class EightBytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101010101010101L;
    private static final long TOP_BITS = EACH << 7;

    private EightBytes() {}

    /** The place of the next control character up to CR, as line ends are and cells are not; or the limit. */
    static int nextControl(byte[] bytes, int from, int limit) {
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long found = firstBelow('\r' + 1, (long) WORDS.get(bytes, at));
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < limit && (bytes[at] < 0 || bytes[at] > '\r')) {
            at++;
        }
        return at;
    }

    static int indexOf(char wanted, byte[] bytes, int from, int limit) {
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long found = firstBelow(1, (long) WORDS.get(bytes, at) ^ (wanted * EACH));
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < limit && bytes[at] != wanted) {
            at++;
        }
        return Math.min(at, limit);
    }

    /** With no way out of its loop, it is faster for a long text than {@link #indexOf} is. */
    static boolean contains(char wanted, byte[] bytes, int from, int limit) {
        long found = 0;
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            found |= firstBelow(1, (long) WORDS.get(bytes, at) ^ (wanted * EACH));
        }
        return found != 0 || indexOf(wanted, bytes, at, limit) < limit;
    }

    static boolean isAscii(byte[] bytes, int from, int limit) {
        long all = 0;
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            all |= (long) WORDS.get(bytes, at);
        }
        for (; at < limit; at++) {
            all |= bytes[at];
        }
        return (all & TOP_BITS) == 0;
    }

    /** Fills eight values or more from as many digits and dots. False if a byte is neither, or above the highest. */
    public static boolean digitsToValues(byte[] bytes, int from, byte[] values, int highest) {
        long outside = 0;
        int last = values.length - Long.BYTES;
        for (int at = 0; at < values.length; at += Long.BYTES) {
            int start = Math.min(at, last); // the last eight overlap the ones before
            long eight = valuesOf((long) WORDS.get(bytes, from + start));
            outside |= eight | (eight + (127 - highest) * EACH);
            WORDS.set(values, start, eight);
        }
        return (outside & TOP_BITS) == 0;
    }

    /** The same for a whole buffer, unchecked, which the JVM turns into vector code. Returns how far it got. */
    public static int allDigitsToValues(byte[] bytes, int limit, byte[] values) {
        int at = 0;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            WORDS.set(values, at, valuesOf((long) WORDS.get(bytes, at)));
        }
        return at;
    }

    /** A digit becomes its number, a dot 0, and any other byte something out of range. */
    private static long valuesOf(long word) {
        long fromDot = word ^ ('.' * EACH);
        long notDot = ((((fromDot & ~TOP_BITS) + ~TOP_BITS) | fromDot) & TOP_BITS) >>> 7; // 1 in each such byte
        return (word ^ ('0' * EACH)) & (notDot * 0xff);
    }

    /** Sets the top bit of the first byte below a bound, since subtracting borrows there, and of no byte before it. */
    private static long firstBelow(int bound, long word) {
        return (word - bound * EACH) & ~word & TOP_BITS;
    }
}
