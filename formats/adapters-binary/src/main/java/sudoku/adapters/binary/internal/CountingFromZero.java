package sudoku.adapters.binary.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Notices boards whose values may run from 0 to n - 1. Read as usual, their zeros would be blanks, and a repeated zero
 * would pass. Thread-safe.
 */
public final class CountingFromZero {
    /** Stands for any blank that is not written as 0. */
    public static final int OTHER_BLANK = -1;

    /** A smaller puzzle often has no n among its givens. */
    private static final int SMALLEST_SIZE = 6;

    /** A full board has n zeros, and a wrong one may have a few more. */
    private static final int SPARE_ZEROS = 3;

    private static final String SYMBOLS = "0123456789ABCDEFGHIJKLMNOP";

    private CountingFromZero() {}

    /** Why boards that start with these are refused, or empty if their zeros are blanks. */
    public static Optional<String> refusal(List<int[]> firstBoards, int size) {
        if (size < SMALLEST_SIZE
                || firstBoards.stream().anyMatch(board -> count(board, size) > 0)
                || firstBoards.stream().noneMatch(board -> zerosLookLikeValues(board, size))) {
            return Optional.empty();
        }
        return Optional.of(
                "no board has a %s, so 0 may be a value and not a blank; say which with --symbols %s or --symbols %s"
                        .formatted(size, SYMBOLS.substring(0, size), SYMBOLS.substring(1, size + 1)));
    }

    private static boolean zerosLookLikeValues(int[] board, int size) {
        long zeros = count(board, 0);
        long otherValues = Arrays.stream(board)
                .filter(cell -> cell > 0 && cell < size)
                .distinct()
                .count();
        return zeros > 0 && (count(board, OTHER_BLANK) > 0 || (zeros <= size + SPARE_ZEROS && otherValues == size - 1));
    }

    private static long count(int[] board, int number) {
        return Arrays.stream(board).filter(cell -> cell == number).count();
    }
}
