package sudoku.domain;

/** Gives each value a prime and each unit a product. A value repeats when its prime already divides the product. */
final class PrimeProductFinder implements DuplicateFinder {
    private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};

    /** With a sixteenth prime, the product of a full unit would overflow 64 bits. */
    static final int MAX_SIZE = PRIMES.length;

    @Override
    public boolean hasDuplicate(Board board, UnitTable units) {
        for (int[] unit : units.positions) {
            if (repeats(board, unit)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long[] brokenUnits(Board board, UnitTable units) {
        long[] broken = new long[units.unitBits.length];
        for (int unit = 0; unit < units.positions.length; unit++) {
            if (repeats(board, units.positions[unit])) {
                broken[unit / Long.SIZE] |= 1L << unit;
            }
        }
        return broken;
    }

    private static boolean repeats(Board board, int[] positions) {
        long product = 1;
        for (int position : positions) {
            int value = board.valueAt(position);
            if (value != Board.BLANK) {
                int prime = PRIMES[value - 1];
                if (product % prime == 0) {
                    return true;
                }
                product *= prime;
            }
        }
        return false;
    }
}
