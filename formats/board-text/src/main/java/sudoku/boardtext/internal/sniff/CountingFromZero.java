package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Dialect.Layout;
import sudoku.boardtext.internal.text.Lines;
import sudoku.domain.Board;
import sudoku.domain.Cell;

/**
 * Refuses boards that seem to run from 0 to n − 1. With 0 as a blank, they would pass as incomplete however many zeros
 * clash. Beside a puzzle they cannot, as an answer must be full.
 */
public final class CountingFromZero {
    /** Stands for any blank that is not written as 0. */
    private static final int OTHER_BLANK = -1;

    /** Most sets of 4×4 puzzles would look so. */
    private static final int SMALLEST_SIZE = 6;

    /** A full board has n zeros, and a wrong one may have a few more. */
    private static final int SPARE_ZEROS = 3;

    private static final String FROM_ZERO = "0123456789ABCDEFGHIJKLMNOP";

    private CountingFromZero() {}

    /** Why boards that start with these are refused, or empty if their zeros are blanks. Other blanks are −1. */
    public static Optional<String> refusal(List<int[]> firstBoards, int size) {
        if (size < SMALLEST_SIZE
                || firstBoards.stream().anyMatch(board -> count(board, size) > 0)
                || firstBoards.stream().noneMatch(board -> zerosLookLikeValues(board, size))) {
            return Optional.empty();
        }
        return Optional.of("no board has a " + size + ", so 0 may be a value and not a blank; say which with --symbols "
                + FROM_ZERO.substring(0, size) + " or --symbols " + FROM_ZERO.substring(1, size + 1));
    }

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
        List<int[]> boards = headIn(alphabet.withZeroAsLast(), lines, dialect).checked.stream()
                .map(CountingFromZero::asWritten)
                .toList();
        Optional<String> refusal = refusal(boards, size);
        if (refusal.isPresent()) {
            throw new IOException(refusal.get());
        }
    }

    private static Trial headIn(Alphabet alphabet, Lines lines, Dialect dialect) throws IOException {
        Lines head = dialect.layout() == Layout.JSON
                ? new Lines(lines.head().stream())
                : Excerpt.all(lines.atHand(Lines.HEAD_BYTES)).of(lines);
        return Trial.of(head, dialect.with(new Notation(alphabet, "", false)));
    }

    /** The cells of a board that has n in the place of each zero. */
    private static int[] asWritten(Board board) {
        int size = board.size();
        int[] cells = new int[size * size];
        for (int position = 0; position < cells.length; position++) {
            int value = board.value(new Cell(position / size + 1, position % size + 1));
            cells[position] = value == size ? 0 : value == Board.BLANK ? OTHER_BLANK : value;
        }
        return cells;
    }

    /** They stand beside other blanks, or are as many as a value is. */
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
