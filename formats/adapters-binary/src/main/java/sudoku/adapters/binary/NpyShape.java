package sudoku.adapters.binary;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import sudoku.domain.Board;

/**
 * An array's shape, read as boards. Immutable.
 *
 * @param size their n
 * @param byColumns whether a board's cells are stored column by column
 */
record NpyShape(long boards, int size, boolean byColumns) {
    static final String ARGMAX = "save the values: np.save(FILE, (a.argmax(-1) + 1) * a.any(-1))";

    /** A shorter row, as in shape (8, 9), belongs to a damaged board and is no 3×3 board. */
    private static final int SMALLEST_FLAT_SIZE = 4;

    /**
     * Reads (n, n), (n²,), (N, n, n) and (N, n²).
     *
     * @param preferred the n to take where the shape allows two
     */
    static NpyShape of(NpyHeader header, OptionalInt preferred) throws IOException {
        List<Long> shape = header.shape();
        int rank = shape.size();
        long last = rank == 0 ? 0 : shape.get(rank - 1);
        int root = (int) Math.min(Math.sqrt((double) last), Board.MAX_SIZE);
        boolean wanted = preferred.equals(OptionalInt.of(root));
        boolean flat = rank <= 2 && (long) root * root == last && (root >= SMALLEST_FLAT_SIZE || wanted);
        boolean square = (rank == 2 || rank == 3) && shape.get(rank - 2) == last && last > 0 && last <= Board.MAX_SIZE;

        NpyShape found;
        if (square && !(flat && wanted)) {
            found = new NpyShape(rank == 3 ? shape.get(0) : 1, (int) last, header.fortranOrder());
        } else if (flat) {
            found = new NpyShape(rank == 2 ? shape.get(0) : 1, root, false);
        } else {
            String tuple = shape.stream().map(String::valueOf).collect(joining(", ", "(", rank == 1 ? ",)" : ")"));
            throw new IOException("an array of shape " + tuple
                    + " is no board; the shapes are (n, n), (n*n,), (N, n, n) and (N, n*n), with n up to 25"
                    + (rank == 4 ? "; if it is one-hot, " + ARGMAX : ""));
        }
        if (header.fortranOrder() && found.boards > 1) {
            // Each board is spread over the whole file, so none could be checked until all were in memory.
            throw new IOException(
                    "a stack of boards in Fortran order; save it in C order: np.save(FILE, np.ascontiguousarray(a))");
        }
        return found;
    }

    int cells() {
        return size * size;
    }
}
