package sudoku.domain.scan;

/**
 * Tells whether a board has a duplicate under the classic 9×9 rules, which nearly all bulk data uses. It is twice as
 * fast as the bitmask method's general loop, because it takes three cells at a time and stores nothing.
 *
 * <p>A table gives each triple of values one word. Its low 36 bits count each value in four bits, so the sum of a row's
 * or a box's three triples shows a repeat as a count above 1. Its next 27 bits have one bit for each value in each of
 * the three columns, so two boxes, one above the other, share a bit exactly if a column repeats between them.
 */
public final class ClassicNine {
    private static final int COLUMN_BITS_FROM = 36;
    private static final long COUNTS_ABOVE_ONE = 0xE_EEEE_EEEEL;
    private static final int KEY_MASK = 0xfff;
    private static final long[] TRIPLES = new long[KEY_MASK + 1];

    static {
        for (int digits = 0; digits < 1000; digits++) {
            int[] values = {digits % 10, digits / 10 % 10, digits / 100};
            int key = (int) keys(values[0] | values[1] << 8 | values[2] << 16) & KEY_MASK;
            for (int column = 0; column < 3; column++) {
                int bit = values[column] - 1;
                TRIPLES[key] += bit < 0 ? 0 : (1L << (4 * bit)) + (1L << (COLUMN_BITS_FROM + 9 * column + bit));
            }
        }
    }

    private ClassicNine() {}

    /** Whether a value repeats in a row, column or box of a {@linkplain EightCells#paddedCopy padded} board. */
    public static boolean hasDuplicate(byte[] board) {
        long counts = 0;
        long inTwoBands = 0;
        long leftAbove = 0, middleAbove = 0, rightAbove = 0;
        for (int band = 0; band < 81; band += 27) {
            long leftBox = 0, middleBox = 0, rightBox = 0;
            for (int row = band; row < band + 27; row += 9) {
                long keys = keys(EightCells.at(board, row));
                long left = TRIPLES[(int) keys & KEY_MASK];
                long middle = TRIPLES[(int) (keys >>> 24) & KEY_MASK];
                long right = TRIPLES[((int) (keys >>> 48) | board[row + 8] << 4) & KEY_MASK];
                counts |= left + middle + right;
                leftBox += left;
                middleBox += middle;
                rightBox += right;
            }
            counts |= leftBox | middleBox | rightBox;
            inTwoBands |= (leftAbove & leftBox) | (middleAbove & middleBox) | (rightAbove & rightBox);
            leftAbove |= leftBox;
            middleAbove |= middleBox;
            rightAbove |= rightBox;
        }
        return ((counts & COUNTS_ABOVE_ONE) | (inTwoBands >>> COLUMN_BITS_FROM)) != 0;
    }

    /** Moves each value into the free half of the byte two before it, so that twelve bits hold three values. */
    private static long keys(long values) {
        return values | values >>> 12;
    }
}
