package sudoku.domain;

/**
 * The bitmask method's yes or no for the classic 9×9 rules, by which nearly all bulk data goes. It is twice as fast as
 * the general loop, because it takes three cells at a time and stores nothing.
 *
 * <p>A table gives each triple of values one word. Its low 36 bits count each value in four bits, so the sum of a row's
 * or a box's three triples shows a repeat as a count above 1. Its next 27 bits have one bit for each value in each of
 * the three columns, and the columns have no repeat just if the sum of their triples equals their union.
 */
final class ClassicNine {
    private static final int COLUMN_BITS_FROM = 36;
    private static final long COUNTS_ABOVE_ONE = 0xE_EEEE_EEEEL;
    private static final long[] TRIPLES = new long[1 << 12];

    static {
        for (int digits = 0; digits < 1000; digits++) {
            int[] values = {digits % 10, digits / 10 % 10, digits / 100};
            int key = key(values[0] | values[1] << 8 | values[2] << 16);
            for (int column = 0; column < 3; column++) {
                int bit = values[column] - 1;
                TRIPLES[key] += bit < 0 ? 0 : (1L << (4 * bit)) + (1L << (COLUMN_BITS_FROM + 9 * column + bit));
            }
        }
    }

    private ClassicNine() {}

    static boolean hasDuplicate(Board board) {
        long counts = 0;
        long leftSum = 0, middleSum = 0, rightSum = 0;
        long leftUnion = 0, middleUnion = 0, rightUnion = 0;
        for (int band = 0; band < 81; band += 27) {
            long leftBox = 0, middleBox = 0, rightBox = 0;
            for (int row = band; row < band + 27; row += 9) {
                long rest = board.eightValuesAt(row + 1);
                long left = TRIPLES[key(rest << 8 | board.valueAt(row))];
                long middle = TRIPLES[key(rest >>> 16)];
                long right = TRIPLES[key(rest >>> 40)];
                counts |= left + middle + right;
                leftBox += left;
                middleBox += middle;
                rightBox += right;
                leftUnion |= left;
                middleUnion |= middle;
                rightUnion |= right;
            }
            counts |= leftBox | middleBox | rightBox;
            leftSum += leftBox;
            middleSum += middleBox;
            rightSum += rightBox;
        }
        long columns = (leftSum ^ leftUnion) | (middleSum ^ middleUnion) | (rightSum ^ rightUnion);
        return ((counts & COUNTS_ABOVE_ONE) | (columns >>> COLUMN_BITS_FROM)) != 0;
    }

    /** Folds the values in the three lowest bytes into twelve bits. */
    private static int key(long bytes) {
        int three = (int) bytes & 0xffffff;
        return (three | three >>> 12) & 0xfff;
    }
}
