package sudoku.boardtext.internal.cells;

import sudoku.boardtext.internal.text.Span;

/** The numbers that decide whether some cells are meant as a board. */
public final class Thresholds {
    /** Text is meant as cells if it has this many of them for each other character. */
    static final int CELLS_FOR_EACH_OTHER = 4;

    /** Three quarters of a 4×4 board. Nothing shorter is a board, and nothing this long is a count or a title. */
    public static final int FEWEST_CELLS = 12;

    /** More digits than any 64-bit id or time stamp. A field of so many cells is a board, whatever its size. */
    static final int LONGER_THAN_IDS = 24;

    /** Among words, so many cells in a stretch are a board: nearly a 6×6 one. A 4×4 one shows by its low values. */
    public static final int CELLS_AMONG_WORDS = 32;

    public static final int SMALLEST_SIZE = 4;
    public static final int SMALLEST_BOARD = SMALLEST_SIZE * SMALLEST_SIZE;

    /** A row of the largest board with a label on each side. Anything wider is a whole board on one line. */
    public static final int WIDEST_ROW = 27;

    /** A row of the smallest board with letters, less a lost cell. Shorter runs of letters are usually words. */
    static final int LETTER_RUN = 11;

    /** Twice the zeros of a full 0-F board. With more, they are more likely blanks. */
    static final int MOST_ZEROS = 32;

    private Thresholds() {}

    /** Whether values above 4 are common, which tells a long id or a row of a 16×16 board from a 4×4 board. */
    public static boolean areHighValuesCommon(int high, int filled) {
        return 3 * high > filled;
    }

    /** In an input of larger boards, a number with a zero or a point is an id, and not a 4×4 board. */
    static boolean isJustANumber(Span text, int size) {
        return size > SMALLEST_SIZE
                && text.length() >= FEWEST_CELLS
                && text.length() < LONGER_THAN_IDS
                && text.toString().matches("-?\\d*0\\d*|-?\\d+\\.\\d+");
    }

    /** How few cells still count as a board that was cut short: 5 in the board's own field, or 2 if they start with a dot. */
    public static int fewestOfACutBoard(Span field, boolean inItsPlace, int wholeBoard) {
        return !inItsPlace ? Math.min(FEWEST_CELLS, wholeBoard / 2 + 1) : field.startsWith('.') ? 2 : 5;
    }

    /** Whether a field of so many cells is a board in an input of this size. */
    static boolean isBoard(int cells, boolean highValues, int size) {
        if (cells >= LONGER_THAN_IDS) {
            return true;
        }
        boolean small = !highValues && (size == SMALLEST_SIZE ? cells >= FEWEST_CELLS : cells == SMALLEST_BOARD);
        return small || (size != SMALLEST_SIZE && Math.abs(cells - size * size) <= 1);
    }
}
