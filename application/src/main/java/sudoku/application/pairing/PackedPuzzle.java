package sudoku.application.pairing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;

/**
 * A puzzle and its id as one array of bytes: whether it has been answered, whether it is readable, its line, the length
 * of its id, the id, and then its cells as text or else its error.
 */
final class PackedPuzzle {
    private static final int ANSWERED = 0;
    private static final int READABLE = 1;
    private static final int LINE = 2;
    private static final int ID_LENGTH = LINE + Long.BYTES;
    private static final int ID = ID_LENGTH + Integer.BYTES;

    private PackedPuzzle() {}

    static byte[] of(String id, Entry entry) {
        byte[] name = id.getBytes(UTF_8);
        String text = entry instanceof Submission givens ? givens.board().toString() : ((Unreadable) entry).error();
        byte[] rest = text.getBytes(UTF_8);
        return ByteBuffer.allocate(ID + name.length + rest.length)
                .put(READABLE, (byte) (entry instanceof Submission ? 1 : 0))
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
        String text = new String(packed, from, packed.length - from, UTF_8);
        long line = fields.getLong(LINE);
        return packed[READABLE] == 1 ? new Submission(line, Board.parse(text), null) : new Unreadable(line, text);
    }

    /** Threads that race here all write the same. */
    static void markAnswered(byte[] packed) {
        packed[ANSWERED] = 1;
    }

    static boolean isAnswered(byte[] packed) {
        return packed[ANSWERED] == 1;
    }
}
