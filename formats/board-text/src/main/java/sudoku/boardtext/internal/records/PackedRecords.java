package sudoku.boardtext.internal.records;

import java.util.List;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.dialect.RuleWords;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.EightBytes;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/**
 * The short way through a bulk file, whose lines are a packed board, or a packed puzzle and its answer, with at most
 * ids, ratings and short notes around them. It stops at any other line, so {@link RecordParser} decides every doubtful
 * one. For one thread.
 */
final class PackedRecords {
    private final Block block;
    private final Alphabet alphabet;
    private final int size;
    private final char delimiter;
    private final boolean paired;
    private final CellScanner scanner;

    /** The bytes of the board, or of the puzzle, a delimiter and the board. */
    private final int length;

    /** How many fields come before those, or −1 if they may stand anywhere among the words of a line. */
    private final int fieldsBefore;

    /** Each byte of the block as a cell. One long loop is faster than a short one for each board. */
    private final byte[] values;

    private boolean anyBlanks;

    PackedRecords(Block block, Dialect dialect, byte[] values) {
        this.block = block;
        this.alphabet = dialect.notation().alphabet();
        this.size = alphabet.size();
        this.delimiter = dialect.table().delimiter();
        this.paired = dialect.roles().puzzle() != null;
        this.scanner = new CellScanner(dialect.notation());
        this.length = paired ? 2 * size * size + 1 : size * size;
        this.fieldsBefore =
                dialect.table().hasDelimiter() ? dialect.roles().board().position() - (paired ? 1 : 0) : -1;
        this.values = values;
        translate(EightBytes.allDigitsToValues(block.bytes, block.length(block.count()), values));
    }

    /** Whether the boards are digits, and no field is kept or named so that it needs a look. */
    static boolean fit(Dialect dialect) {
        Roles roles = dialect.roles();
        Roles.Field puzzle = roles.puzzle();
        int board = roles.board().position();
        List<FieldName> names = dialect.table().names();
        for (int i = 0; i < names.size(); i++) {
            boolean other = i != board && (puzzle == null || i != puzzle.position());
            if (names.get(i).mayHintAtRule() || (other && names.get(i).promisesBoard("", puzzle == null, true))) {
                return false;
            }
        }
        // A trial has no roles yet, and needs to see the fields.
        return roles.among() > 0
                && dialect.notation().alphabet().isDigits()
                && roles.kept().isEmpty()
                && (dialect.table().hasDelimiter() || !roles.chosen())
                && (puzzle == null || puzzle.position() == board - 1);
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
        boolean alone = block.end(index) - block.length(index) == length && fieldsBefore <= 0;
        int first = alone ? block.length(index) : startAmongFields(block.line(index));
        int start = first + length - size * size;
        if (first < 0 || (paired && block.bytes[start - 1] != delimiter)) {
            return false;
        }
        sink.whole(block.number(index), Board.of(size, values, start), paired ? Board.of(size, values, first) : null);
        return true;
    }

    /** Where the boards start, or −1 if the line takes a closer look. */
    private int startAmongFields(Span line) {
        int start = line.from();
        for (int field = 0; start + length <= line.to(); field++) {
            int end = start + length;
            if ((fieldsBefore < 0 || field == fieldsBefore) && (end == line.to() || line.bytes()[end] == delimiter)) {
                boolean plain = !line.trim().startsWith('#')
                        && isNote(line.slice(line.from(), start))
                        && isNote(line.slice(end, line.to()));
                return plain ? start : -1;
            }
            start = line.indexOf(delimiter, start) + 1;
        }
        return -1;
    }

    /** With no board, link or clue word, and no quote, key, frame or rounded number that could change what the fields are. */
    private boolean isNote(Span text) {
        for (int at = text.from(); at < text.to(); at++) {
            byte c = text.bytes()[at];
            if (c == '"' || c == '=' || c == '{' || c == '|' || c == '+') {
                return false;
            }
        }
        return !scanner.mayBeBoard(text) && !RuleWords.nameClue(text, false);
    }

    /** Slower than the way for digits and dots, but it knows every blank. */
    private void translate(int from) {
        for (int at = from; at < block.length(block.count()); at++) {
            values[at] = (byte) alphabet.valueOf(block.bytes[at]);
        }
    }
}
