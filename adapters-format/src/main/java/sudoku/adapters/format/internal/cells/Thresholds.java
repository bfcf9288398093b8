package sudoku.adapters.format.internal.cells;

/** Every number that decides whether something is meant as a board. */
public final class Thresholds {
    /** Text is meant as cells if it has this many of them for each other character. */
    static final int CELLS_FOR_EACH_OTHER = 4;

    /** Three quarters of a 4×4 board. Nothing shorter is a board, and nothing this long is a count or a title. */
    public static final int FEWEST_CELLS = 12;

    /** More digits than any 64-bit id or time stamp. A field of so many cells is a board, whatever its size. */
    static final int LONGER_THAN_IDS = 24;

    /** Among words, so many cells in a stretch are a board: nearly a 6×6 one. A 4×4 one shows by its low values. */
    static final int CELLS_AMONG_WORDS = 32;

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

    /** Whether a stretch among words is a board, whole or damaged. In free text, that takes half of one. */
    static boolean isBoardsWorth(Stretches.Stretch stretch, Notation notation) {
        if (notation.freeText()) {
            return stretch.values() > 0 && 2 * stretch.cells() >= notation.cells();
        }
        boolean enough = notation.size() > SMALLEST_SIZE && stretch.cells() >= notation.cells();
        return stretch.values() > 0
                && (enough || stretch.cells() >= CELLS_AMONG_WORDS || stretch.lowCells() >= SMALLEST_BOARD);
    }

    /** Whether a field of so many cells is a board in an input of this size. */
    static boolean isBoard(int cells, boolean highValues, int size) {
        if (cells >= LONGER_THAN_IDS) {
            return true;
        }
        return size == SMALLEST_SIZE ? cells >= FEWEST_CELLS && !highValues : Math.abs(cells - size * size) <= 1;
    }
}
