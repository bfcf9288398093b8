package sudoku.boardtext.internal.dialect;

import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;

/** A field that can be scanned at any size, on any thread, and after the rest of its record is gone. */
@FunctionalInterface
public interface Unscanned {
    Scan scan(Notation notation, boolean asAttempt);
}
