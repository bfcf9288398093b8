package sudoku.domain;

import java.util.ArrayList;
import java.util.List;

/** Gives each value a prime and each unit a product. A value repeats when its prime already divides the product. */
final class PrimeProductFinder implements DuplicateFinder {
    private static final int[] PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};

    /** With a sixteenth prime, the product of a full unit would overflow 64 bits. */
    static final int MAX_SIZE = PRIMES.length;

    @Override
    public List<Unit> brokenUnits(Board board, Rules rules) {
        List<Unit> broken = new ArrayList<>();
        for (int unit = 0; unit < rules.table.units.length; unit++) {
            if (repeats(board, rules.table.units[unit])) {
                broken.add(rules.units().get(unit));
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
                // Up to 9×9 a product fits an int, which many processors divide several times as fast.
                if ((product == (int) product ? (int) product % prime : product % prime) == 0) {
                    return true;
                }
                product *= prime;
            }
        }
        return false;
    }
}
