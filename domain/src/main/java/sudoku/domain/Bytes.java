package sudoku.domain;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The questions that are asked of every cell of every board, answered for eight cells at a time.
 *
 * <p>Values are below 128. Adding 127 − k to one therefore sets its top bit just if it is above k, and never carries
 * into the next byte of the word.
 */
final class Bytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101010101010101L;
    private static final long TOP_BITS = EACH << 7;

    private Bytes() {}

    enum Content {
        OUT_OF_RANGE,
        SOME_ZERO,
        NO_ZERO
    }

    static Content scan(byte[] values, int max) {
        long last = word(values, values.length);
        long outside = last | above(last, max); // a negative byte has its top bit already
        long set = above(last, 0);
        for (int at = 0; at < values.length - Long.BYTES; at += Long.BYTES) {
            long word = wordAt(values, at);
            outside |= word | above(word, max);
            set &= above(word, 0);
        }
        if ((outside & TOP_BITS) != 0) {
            return Content.OUT_OF_RANGE;
        }
        return set == TOP_BITS ? Content.NO_ZERO : Content.SOME_ZERO;
    }

    /** Eight bytes, the first of them lowest. */
    static long wordAt(byte[] values, int at) {
        return (long) WORDS.get(values, at);
    }

    /** Whether the second array equals the first wherever that is not zero. */
    static boolean agreeWhereSet(byte[] first, byte[] second) {
        long differ = 0;
        for (int at = 0; at < first.length; at += Long.BYTES) {
            long word = word(first, at);
            differ |= above(word, 0) & above(word ^ word(second, at), 0);
        }
        return differ == 0;
    }

    private static long above(long word, int bound) {
        return (word + (127 - bound) * EACH) & TOP_BITS;
    }

    /** The last word overlaps the one before it, and an array shorter than a word repeats. */
    private static long word(byte[] values, int at) {
        if (values.length >= Long.BYTES) {
            return wordAt(values, Math.min(at, values.length - Long.BYTES));
        }
        long word = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            word = word << Byte.SIZE | Byte.toUnsignedLong(values[i % values.length]);
        }
        return word;
    }
}
