package sudoku.adapters.format.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The two loops that touch every byte of a bulk file, eight bytes at a time. */
final class ByteWords {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101010101010101L;
    private static final long TOP_BITS = EACH << 7;

    private ByteWords() {}

    /** The place of the next byte below {@code #}, as line ends and the quote are and cells are not; or the limit. */
    static int nextBelowHash(byte[] bytes, int from, int limit) {
        int at = from;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long borrows = (word - '#' * EACH) & ~word & TOP_BITS; // the first such byte borrows, and none before it
            if (borrows != 0) {
                return at + Long.numberOfTrailingZeros(borrows) / Byte.SIZE;
            }
        }
        while (at < limit && (bytes[at] < 0 || bytes[at] >= '#')) {
            at++;
        }
        return at;
    }

    /** Turns digits into 0 to 9, a dot into 0, and all else into something out of range. Returns how far it got. */
    static int digitsToValues(byte[] bytes, int length, byte[] values) {
        int at = 0;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long fromDot = word ^ ('.' * EACH);
            long notDot = ((((fromDot & ~TOP_BITS) + ~TOP_BITS) | fromDot) & TOP_BITS) >>> 7; // 1 in each such byte
            WORDS.set(values, at, (word ^ ('0' * EACH)) & (notDot * 0xff));
        }
        return at;
    }
}
