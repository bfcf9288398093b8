package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/** All that a reader makes of an input. */
record Reading(List<Entry> entries) {
    static final String A = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    static final String B = "987654321654321987321987654896745213745213896213896745579468132468132579132579468";
    static final String PUZZLE = "1..4..7...5..8..2...9..3..62..3..8...6..9..1...7..4..55..6..9...4..7..3...8..1..2";

    static Reading of(String text, String... options) {
        return of(BoardReader.open(stream(text), options(options)));
    }

    static Reading of(BoardReader reader) {
        List<Entry> entries = new ArrayList<>();
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
            entries.addAll(batch.read());
        }
        return new Reading(entries);
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** From names and values in turn. */
    static Map<String, String> options(String... pairs) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put(pairs[i], pairs[i + 1]);
        }
        return values;
    }

    /** The rows of a one-line board, each on a line, with something between the cells. */
    static String grid(String board, String between) {
        int size = (int) Math.sqrt(board.length());
        StringBuilder grid = new StringBuilder();
        for (int at = 0; at < board.length(); at++) {
            grid.append(board.charAt(at)).append((at + 1) % size == 0 ? "\n" : between);
        }
        return grid.toString();
    }

    /** For each entry its board, {@code puzzle>board}, or {@code !}. */
    List<String> boards() {
        return entries.stream()
                .map(entry ->
                        entry instanceof Submission s ? (s.puzzle() == null ? "" : s.puzzle() + ">") + s.board() : "!")
                .toList();
    }

    /** Each as {@code line: cause}. */
    List<String> errors() {
        return entries.stream()
                .filter(Unreadable.class::isInstance)
                .map(entry -> entry.line() + ": " + ((Unreadable) entry).error())
                .toList();
    }
}
