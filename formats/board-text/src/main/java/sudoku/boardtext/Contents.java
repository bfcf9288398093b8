package sudoku.boardtext;

import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.Fields.Unscanned;
import sudoku.boardtext.internal.sniff.Alphabets;

/**
 * Says what a field holds. Immutable.
 *
 * @param usual the notation of the input's head
 * @param mixedSizes whether each puzzle has a size of its own, at which its attempt is read
 */
record Contents(Notation usual, boolean mixedSizes) {
    static Content of(Scan scan) {
        if (scan instanceof Scan.Cells cells) {
            return new Content.Whole(cells.board());
        }
        return scan instanceof Scan.Refused ? new Content.Refused(scan.cause()) : new Content.NoBoard(scan.cause());
    }

    /** If it is no whole board at any size, its fault is that at the usual one. */
    Content board(Scan asUsual, Unscanned field) {
        for (int i = 0; mixedSizes && !(asUsual instanceof Scan.Cells) && i < Alphabets.SIZES.size(); i++) {
            Scan scan = scan(field, Alphabets.SIZES.get(i), false);
            if (scan instanceof Scan.Cells || scan instanceof Scan.Refused) {
                return of(scan);
            }
        }
        return of(asUsual);
    }

    Content attempt(Unscanned field) {
        return new Content.Unsized(puzzle -> {
            Scan scan = scan(field, puzzle.size(), true);
            if (scan instanceof Scan.Placed placed) {
                return of(placed.on(puzzle));
            }
            return scan instanceof Scan.Missing && usual.freeText()
                    ? new Content.NoBoard("the attempt is empty")
                    : of(scan);
        });
    }

    private Scan scan(Unscanned field, int size, boolean asAttempt) {
        if (size == usual.size()) {
            return field.scan(usual, asAttempt);
        }
        Scan scan = Scan.MISSING;
        for (Alphabet alphabet : Alphabets.usualFor(size)) {
            scan = field.scan(new Notation(alphabet, "", usual.freeText()), asAttempt);
            boolean needsZero = alphabet.symbols().contains("0"); // 0-F, in which a 0 is the value 1
            if (scan instanceof Scan.Cells whole
                    && (!needsZero || whole.board().toString().contains("1"))) {
                break;
            }
        }
        return scan;
    }
}
