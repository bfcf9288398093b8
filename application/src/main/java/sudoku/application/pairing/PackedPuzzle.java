package sudoku.application.pairing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.signs.RuleHints;
import sudoku.domain.Board;
import sudoku.domain.Cell;

/**
 * A puzzle and its id as one array of bytes: some flags, its line, the length of its id, the id, and then its cells or
 * else its error. A stored solution takes no more room: each cell's byte holds its value there, and a bit for a given.
 */
final class PackedPuzzle {
    private static final int ANSWERED = 0;
    private static final int FLAGS = 1;
    private static final int LINE = 2;
    private static final int ID_LENGTH = LINE + Long.BYTES;
    private static final int ID = ID_LENGTH + Integer.BYTES;

    private static final int READABLE = 1;
    private static final int HAS_SOLUTION = 2;
    private static final int HAS_TEXT = 4;
    private static final int ALLOW_UNCHECKED = 8;

    /** In a cell's byte, above every value. */
    private static final int GIVEN = 64;

    private PackedPuzzle() {}

    /** Whether {@link #entry} gives all of it back. */
    static boolean fits(Puzzle<?> puzzle) {
        if (!(puzzle.entry() instanceof Submission givens)) {
            return true;
        }
        Board solution = givens.hints().storedSolution();
        return puzzle.details() == null
                && givens.hints().signs().isEmpty()
                && (solution == null || solution.completes(givens.board()));
    }

    static byte[] of(String id, Entry entry) {
        byte[] name = id.getBytes(UTF_8);
        byte[] rest = entry instanceof Submission givens
                ? cells(givens)
                : ((Unreadable) entry).error().getBytes(UTF_8);
        return ByteBuffer.allocate(ID + name.length + rest.length)
                .put(FLAGS, entry instanceof Submission givens ? flags(givens.hints()) : 0)
                .putLong(LINE, entry.line())
                .putInt(ID_LENGTH, name.length)
                .put(ID, name)
                .put(ID + name.length, rest)
                .array();
    }

    static String id(byte[] packed) {
        return new String(packed, ID, ByteBuffer.wrap(packed).getInt(ID_LENGTH), UTF_8);
    }

    static Entry entry(byte[] packed) {
        ByteBuffer fields = ByteBuffer.wrap(packed);
        int from = ID + fields.getInt(ID_LENGTH);
        long line = fields.getLong(LINE);
        if (!has(packed, READABLE)) {
            return new Unreadable(line, new String(packed, from, packed.length - from, UTF_8));
        }
        Board solution = has(packed, HAS_SOLUTION) ? board(packed, from, false) : null;
        RuleHints hints = new RuleHints(List.of(), has(packed, HAS_TEXT), solution, null, has(packed, ALLOW_UNCHECKED));
        return new Submission(line, board(packed, from, true), null, hints);
    }

    /** Threads that race here all write the same. */
    static void markAnswered(byte[] packed) {
        packed[ANSWERED] = 1;
    }

    static boolean isAnswered(byte[] packed) {
        return packed[ANSWERED] == 1;
    }

    private static byte flags(RuleHints hints) {
        return (byte) (READABLE
                | (hints.storedSolution() != null ? HAS_SOLUTION : 0)
                | (hints.hasText() ? HAS_TEXT : 0)
                | (hints.allowUnchecked() ? ALLOW_UNCHECKED : 0));
    }

    private static boolean has(byte[] packed, int flag) {
        return (packed[FLAGS] & flag) != 0;
    }

    private static byte[] cells(Submission puzzle) {
        int size = puzzle.board().size();
        Board solution = puzzle.hints().storedSolution();
        Board rest = solution != null && solution.size() == size ? solution : puzzle.board();
        byte[] cells = new byte[size * size];
        for (int at = 0; at < cells.length; at++) {
            Cell cell = new Cell(at / size + 1, at % size + 1);
            int given = puzzle.board().value(cell);
            cells[at] = (byte) (given == Board.BLANK ? rest.value(cell) : given | GIVEN);
        }
        return cells;
    }

    private static Board board(byte[] packed, int from, boolean givensAlone) {
        int size = (int) Math.sqrt(packed.length - from);
        int[][] rows = new int[size][size];
        for (int at = 0; at < size * size; at++) {
            int cell = packed[from + at];
            rows[at / size][at % size] = givensAlone && cell < GIVEN ? Board.BLANK : cell & ~GIVEN;
        }
        return Board.of(rows);
    }
}
