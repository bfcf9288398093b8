package sudoku.adapters.format.read;

import org.jspecify.annotations.Nullable;
import sudoku.application.Submission;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/**
 * The short way for the records of bulk files, whose boards are n² bytes in their usual fields: it reads them where
 * they lie. It gives up on anything else, so {@link RecordLayout} decides every doubtful record and words every error.
 * Immutable.
 */
final class PackedRecords {
    private final Alphabet alphabet;
    private final int size;
    private final char delimiter;
    private final Columns columns;
    private final boolean loose;
    private final boolean usable;

    /** Other fields with this many cell characters between them might hold one more board. */
    private final int suspiciousCells;

    PackedRecords(RecordLayout layout) {
        alphabet = layout.notation.alphabet;
        size = layout.notation.size;
        delimiter = layout.delimiter.character;
        columns = layout.columns;
        loose = layout.delimiter == Delimiter.LOOSE;
        usable = layout.delimiter != Delimiter.NONE
                && layout.delimiter != Delimiter.BAR
                && !layout.notation.countsZeros()
                && columns.board() != columns.puzzle();
        suspiciousCells = columns.chosen() ? Integer.MAX_VALUE : Math.min(size * size - 1, Draft.LONGER_THAN_IDS);
    }

    /** The record between two offsets, or null if it takes a closer look. */
    @Nullable
    Submission read(String bytes, int start, int end, long line) {
        Board board = null;
        Board puzzle = null;
        int otherCells = 0;
        int at = start;
        for (int column = 0; usable && at <= end; column++) {
            int stop = at + size * size;
            if (column == columns.board() || column == columns.puzzle()) {
                Board found = stop == end || (stop < end && bytes.charAt(stop) == delimiter) ? board(bytes, at) : null;
                if (found == null) {
                    return null;
                }
                board = column == columns.board() ? found : board;
                puzzle = column == columns.puzzle() ? found : puzzle;
            } else {
                stop = endOfOther(bytes, at, end, column < Math.max(columns.board(), columns.puzzle()));
                if (stop < 0) {
                    return null;
                }
                otherCells += cells(bytes, at, stop);
            }
            at = stop + 1;
        }
        boolean whole = board != null && (puzzle != null || columns.puzzle() == Columns.NONE);
        return board != null && whole && otherCells < suspiciousCells ? new Submission(line, board, puzzle) : null;
    }

    private @Nullable Board board(String bytes, int start) {
        try {
            return Board.of(size, position -> alphabet.valueOfByte(bytes.charAt(start + position)));
        } catch (MalformedBoardException damaged) {
            return null;
        }
    }

    /** Where a field that is no board ends, or −1 if it may shift or comment out a board after it. */
    private int endOfOther(String bytes, int start, int end, boolean beforeBoard) {
        int at = start;
        for (; at < end && bytes.charAt(at) != delimiter; at++) {
            char c = bytes.charAt(at);
            if (beforeBoard && (c == '#' || c == '/' || (loose && (c > 127 || Tokens.isSeparator(c))))) {
                return -1;
            }
        }
        return beforeBoard && loose && at == start ? -1 : at;
    }

    private int cells(String bytes, int start, int end) {
        int cells = 0;
        for (int at = start; at < end; at++) {
            char c = bytes.charAt(at);
            cells += alphabet.valueOfByte(c) != Alphabet.NO_CELL || (c >= '0' && c <= '9') ? 1 : 0;
        }
        return cells;
    }
}
