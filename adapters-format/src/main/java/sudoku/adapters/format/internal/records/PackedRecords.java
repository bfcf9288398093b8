package sudoku.adapters.format.internal.records;

import sudoku.adapters.format.internal.cells.Alphabet;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.RecordSink;
import sudoku.adapters.format.internal.dialect.Roles;
import sudoku.adapters.format.internal.text.Block;
import sudoku.adapters.format.internal.text.EightBytes;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/**
 * The short way through a bulk file, whose lines are a packed board, or a packed puzzle and its answer, and nothing
 * else. It stops at any other line, so {@link RecordParser} decides every doubtful one. For one thread.
 */
final class PackedRecords {
    private final Block block;
    private final Alphabet alphabet;
    private final int size;
    private final char delimiter;
    private final boolean paired;

    /** Each byte of the block as a cell. One long loop is faster than a short one for each board. */
    private final byte[] values;

    private boolean anyBlanks;

    PackedRecords(Block block, Dialect dialect, byte[] values) {
        this.block = block;
        this.alphabet = dialect.notation().alphabet();
        this.size = alphabet.size();
        this.delimiter = dialect.table().delimiter();
        this.paired = dialect.roles().puzzle() != null;
        this.values = values;
        translate(EightBytes.allDigitsToValues(block.bytes, block.length(block.count()), values));
    }

    /** Whether the records are digits in just that order, with no field to keep. */
    static boolean fit(Dialect dialect) {
        Roles roles = dialect.roles();
        Roles.Field puzzle = roles.puzzle();
        return dialect.notation().alphabet().isDigits()
                && roles.kept().isEmpty()
                && roles.among() == (puzzle == null ? 1 : 2)
                && roles.board().position() == roles.among() - 1
                && (puzzle == null || puzzle.position() == 0);
    }

    /** Reads the lines from one on, and returns the first that it does not take. */
    int read(int from, int end, RecordSink sink) {
        int at = from;
        try {
            while (at < end && take(at, sink)) {
                at++;
            }
        } catch (MalformedBoardException damagedOrOtherBlanks) {
            if (!anyBlanks) {
                anyBlanks = true;
                translate(0);
            }
        }
        return at;
    }

    private boolean take(int index, RecordSink sink) {

        int first = block.length(index);
        int start = paired ? first + size * size + 1 : first;
        if (start + size * size != block.end(index) || (paired && block.bytes[start - 1] != delimiter)) {
            return false;
        }
        Scan puzzle = paired ? new Scan.Cells(Board.of(size, values, first)) : null;
        sink.board(block.number(index), new Scan.Cells(Board.of(size, values, start)), puzzle);
        return true;
    }

    /** Slower than the way for digits and dots, but it knows every blank. */
    private void translate(int from) {
        for (int at = from; at < block.length(block.count()); at++) {
            values[at] = (byte) alphabet.valueOf(block.bytes[at]);
        }
    }
}
