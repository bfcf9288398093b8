package sudoku.boardtext.internal.grids;

import java.io.IOException;

/** The numbers above a grid state a box shape that it would not be checked with. It ends the reading of a text. */
public final class OtherBoxesException extends IOException {
    private static final long serialVersionUID = 1;

    OtherBoxesException(String message) {
        super(message);
    }
}
