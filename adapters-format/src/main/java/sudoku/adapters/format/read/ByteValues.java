package sudoku.adapters.format.read;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;

/**
 * An {@link Alphabet} applied to every byte of a block, since one long loop is faster than a short one for each board.
 * A byte gets its value or one that no board accepts, never a wrong one.
 */
final class ByteValues {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH = 0x0101010101010101L;
    private static final List<String> DIGITS = Tokens.characters("123456789");

    private ByteValues() {}

    /** Fills the start of an array, which is used again for the next block. */
    @SuppressWarnings("deprecation") // this getBytes is right for Latin-1, and the only one that needs no new array
    static void convert(String bytes, Alphabet alphabet, byte[] values) {
        boolean digits = alphabet.symbols.equals(DIGITS) && bytes.length() > 1000 && hasUsualBlanks(bytes);
        if (digits) {
            bytes.getBytes(0, bytes.length(), values, 0);
        }
        for (int at = digits ? convertDigits(values, bytes.length()) : 0; at < bytes.length(); at++) {
            values[at] = (byte) alphabet.valueOfByte(bytes.charAt(at));
        }
    }

    /** A guess from the start of the block. If it is wrong, those boards are read the slow way. */
    private static boolean hasUsualBlanks(String bytes) {
        String start = bytes.substring(0, 200);
        return start.indexOf('_') < 0 && start.indexOf('x') < 0 && start.indexOf('X') < 0 && start.indexOf('*') < 0;
    }

    /** Eight bytes at a time: digits become 0 to 9, a dot becomes 0, and all else is out of range. Returns how far. */
    private static int convertDigits(byte[] bytes, int length) {
        int at = 0;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long fromDot = word ^ ('.' * EACH);
            long notDot = (((fromDot & (0x7f * EACH)) + 0x7f * EACH) | fromDot) >>> 7 & EACH; // 1 in each such byte
            WORDS.set(bytes, at, (word ^ ('0' * EACH)) & (notDot * 0xff));
        }
        return at;
    }
}
