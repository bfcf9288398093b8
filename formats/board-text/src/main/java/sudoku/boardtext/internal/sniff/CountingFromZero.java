package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Dialect.Layout;
import sudoku.boardtext.internal.text.Lines;
import sudoku.domain.Board;

/**
 * Refuses boards that seem to run from 0 to n − 1. With 0 as a blank, they would pass as incomplete however many zeros
 * clash. Beside a puzzle they cannot, as an answer must be full.
 */
final class CountingFromZero {
    /** Most sets of 4×4 puzzles would look so. */
    private static final int SMALLEST_SIZE = 6;

    /** A full board has n zeros, and a wrong one may have a few more. */
    private static final int SPARE_ZEROS = 3;

    private static final String FROM_ZERO = "0123456789ABCDEFGHIJKLMNOP";

    private CountingFromZero() {}

    /**
     * @param trial the reading of the first lines that has led to the dialect
     * @throws IOException if the head's boards seem to count from 0
     */
    static void refuse(Lines lines, Trial trial, Dialect dialect, Options options) throws IOException {
        Alphabet alphabet = dialect.notation().alphabet();
        int size = alphabet.size();
        boolean withPuzzle = options.grading()
                || options.puzzlesApart()
                || options.arePuzzles()
                || dialect.roles().puzzle() != null;
        if (size < SMALLEST_SIZE
                || withPuzzle
                || options.size() > 0
                || alphabet.symbols().contains("0")
                || trial.hasValue(size)
                || headIn(alphabet, lines, dialect).hasValue(size)) {
            return;
        }
        // No board has the value n, so it can stand for the zeros.
        if (headIn(alphabet.withZeroAsLast(), lines, dialect).checked.stream().anyMatch(CountingFromZero::seemsTo)) {
            throw new IOException("no board has a " + size
                    + ", so 0 may be a value and not a blank; say which with --symbols " + FROM_ZERO.substring(0, size)
                    + " or --symbols " + FROM_ZERO.substring(1, size + 1));
        }
    }

    private static Trial headIn(Alphabet alphabet, Lines lines, Dialect dialect) throws IOException {
        Lines head = dialect.layout() == Layout.JSON
                ? new Lines(lines.head().stream())
                : Excerpt.all(lines.atHand(Lines.HEAD_BYTES)).of(lines);
        return Trial.of(head, dialect.with(new Notation(alphabet, "", false)));
    }

    /** For a board with n in the place of each zero: they stand beside other blanks, or are as many as a value is. */
    private static boolean seemsTo(Board board) {
        int size = board.size();
        int[] counts = Trial.countValues(board);
        boolean hasAllOthers = true;
        for (int value = 1; value < size; value++) {
            hasAllOthers &= counts[value] > 0;
        }
        int zeros = counts[size];
        return zeros > 0 && (counts[Board.BLANK] > 0 || (zeros <= size + SPARE_ZEROS && hasAllOthers));
    }
}
