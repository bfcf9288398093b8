package sudoku.boardtext;

import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Unscanned;
import sudoku.boardtext.internal.sniff.Alphabets;

/**
 * In grading, each puzzle has a size of its own, and its attempt is read at that size. Immutable.
 *
 * @param usual the notation of the input's head
 */
record OwnSizes(Notation usual) {
    /** The whole board of any size that a field is, or else its fault at the usual size. */
    Scan puzzle(Scan asUsual, Unscanned field) {
        if (asUsual instanceof Scan.Cells) {
            return asUsual;
        }
        for (int size : Alphabets.SIZES) {
            if (size != usual.size() && scan(field, size, false) instanceof Scan.Cells whole) {
                return whole;
            }
        }
        return asUsual;
    }

    Scan attempt(Unscanned field, int size) {
        return size == usual.size() ? field.scan(usual, true) : scan(field, size, true);
    }

    private Scan scan(Unscanned field, int size, boolean asAttempt) {
        Scan scan = Scan.MISSING;
        for (Alphabet alphabet : Alphabets.usualFor(size)) {
            scan = field.scan(new Notation(alphabet, "", usual.freeText()), asAttempt);
            // 0-F needs a 0, which is the value 1.
            boolean fromZero = alphabet.symbols().get(0).equals("0");
            if (scan instanceof Scan.Cells whole && (!fromZero || whole.board().toString().contains("1"))) {
                break;
            }
        }
        return scan;
    }
}
