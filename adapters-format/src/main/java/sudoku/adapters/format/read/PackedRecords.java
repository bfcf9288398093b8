package sudoku.adapters.format.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.Submission;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/**
 * The short way through a block of a bulk file, whose boards are n² bytes in their usual fields. It gives up on any
 * other record, so {@link RecordLayout} decides every doubtful one and words every error. For one thread.
 */
final class PackedRecords {
    private static final List<String> DIGITS = Tokens.characters("123456789");

    private final Block block;
    private final byte[] bytes;

    /** Each byte's value as a cell, or one that no board accepts. One long loop is faster than one for each board. */
    private final byte[] values;

    private final Alphabet alphabet;

    private final int size;
    private final char delimiter;
    private final boolean loose;
    private final int boardColumn;
    private final int puzzleColumn;

    /** Other fields with this many cell characters between them might hold one more board. */
    private final int suspiciousCells;

    PackedRecords(Block block, RecordLayout layout, byte[] scratch) {
        this.block = block;
        bytes = block.bytes;
        alphabet = layout.notation.alphabet;
        values = scratch;
        boolean digits = alphabet.symbols.equals(DIGITS) && hasUsualBlanks(block);
        for (int at = digits ? ByteWords.digitsToValues(bytes, block.length(), values) : 0; at < block.length(); at++) {
            values[at] = (byte) alphabet.valueOfByte(bytes[at]);
        }
        size = layout.notation.size;
        delimiter = layout.delimiter.character;
        loose = layout.delimiter == Delimiter.LOOSE;
        boardColumn = layout.columns.board();
        puzzleColumn = layout.columns.puzzle();
        suspiciousCells =
                layout.columns.chosen() ? Integer.MAX_VALUE : Math.min(size * size - size, Draft.LONGER_THAN_IDS);
    }

    /** Whether a record's delimiters and the values of its bytes are all there is to know. */
    static boolean canRead(RecordLayout layout) {
        return layout.delimiter != Delimiter.NONE
                && layout.delimiter != Delimiter.BAR
                && !layout.notation.countsZeros();
    }

    /** The record on a line of the block, or null if it takes a closer look. */
    @Nullable
    Submission read(int index) {
        int end = block.end(index);
        int boardStart = -1;
        int puzzleStart = -1;
        int otherCells = 0;
        int at = block.start(index);
        for (int column = 0; at <= end; column++) {
            int stop = at + size * size;
            if (column == boardColumn || column == puzzleColumn) {
                if (stop > end || (stop < end && bytes[stop] != delimiter)) {
                    return null;
                }
                boardStart = column == boardColumn ? at : boardStart;
                puzzleStart = column == puzzleColumn ? at : puzzleStart;
            } else {
                stop = endOfOther(at, end, column < Math.max(boardColumn, puzzleColumn));
                if (stop < 0) {
                    return null;
                }
                otherCells += cells(at, stop);
            }
            at = stop + 1;
        }
        if (boardStart < 0 || (puzzleStart < 0 && puzzleColumn != Columns.NONE) || otherCells >= suspiciousCells) {
            return null;
        }
        try {
            Board puzzle = puzzleStart < 0 ? null : Board.of(size, values, puzzleStart);
            return new Submission(block.firstLine + index, Board.of(size, values, boardStart), puzzle);
        } catch (MalformedBoardException damaged) {
            return null;
        }
    }

    /** A guess from the block's last line. If it is wrong, boards with other blanks are read the slow way. */
    private static boolean hasUsualBlanks(Block block) {
        for (int at = block.start(block.count - 1); at < block.length(); at++) {
            if ("_xX*?".indexOf(block.bytes[at]) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Where a field that is no board ends, or −1 if it may shift or comment out a board after it. */
    private int endOfOther(int start, int end, boolean beforeBoard) {
        int at = start;
        for (; at < end && bytes[at] != delimiter; at++) {
            byte c = bytes[at];
            if (beforeBoard && (c == '#' || c == '/' || (loose && (c < 0 || Tokens.isSeparator(c))))) {
                return -1;
            }
        }
        return beforeBoard && loose && at == start ? -1 : at;
    }

    private int cells(int start, int end) {
        int cells = 0;
        for (int at = start; at < end; at++) {
            byte c = bytes[at];
            cells += alphabet.valueOfByte(c) != Alphabet.NO_CELL || Character.isDigit(c) ? 1 : 0;
        }
        return cells;
    }
}
