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
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/** All that a reader makes of an input. */
record Reading(List<Entry> entries, long skippedLines) {
    static final String A = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    static final String B = "987654321654321987321987654896745213745213896213896745579468132468132579132579468";
    static final String PUZZLE = "1..4..7...5..8..2...9..3..62..3..8...6..9..1...7..4..55..6..9...4..7..3...8..1..2";

    static final String INVALID = "2" + A.substring(1);
    static final String PAIR = PUZZLE + ">" + A;

    /** P, A, B and X in angle brackets stand for the boards above. */
    static Reading read(String template, String... options) {
        return of(filled(template), options);
    }

    private static String filled(String template) {
        return template.replace("<P>", PUZZLE)
                .replace("<A>", A)
                .replace("<B>", B)
                .replace("<X>", INVALID);
    }

    /** From text with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }

    static boolean passes(String template, String... options) {
        return passes(filled(template).getBytes(UTF_8), options);
    }

    /** Whether a check would end with status 0: there is a board, and every entry passes. */
    static boolean passes(byte[] input, String... options) {
        try {
            BoardReader reader = BoardReader.open(new ByteArrayInputStream(input), options(options), null);
            Summary summary = new SudokuChecker(1).check(reader, reader.criteria(), reports -> {});
            return reader.requireAny(summary).failed() == 0;
        } catch (InputException refused) {
            return false;
        }
    }

    /** Why an input is refused, or else why its entries are unreadable. */
    static String complaints(String text, String... options) {
        try {
            return String.join("\n", of(text, options).errors());
        } catch (InputException refused) {
            return refused.getMessage();
        }
    }

    static Reading of(byte[] input) {
        return of(new ByteArrayInputStream(input));
    }

    static Reading of(String text, String... options) {
        return of(stream(text), options);
    }

    static Reading of(InputStream in, String... options) {
        return of(BoardReader.open(in, options(options), null));
    }

    static Reading of(BoardReader reader) {
        List<Entry> entries = new ArrayList<>();
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
            entries.addAll(batch.read());
        }
        return new Reading(entries, reader.skippedLines());
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** From names and values in turn. */
    static CheckOptions options(String... pairs) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put(pairs[i], pairs[i + 1]);
        }
        return CheckOptions.parse(values);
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

    List<Long> lines() {
        return entries.stream().map(Entry::line).toList();
    }

    /** Each as {@code line: cause}. */
    List<String> errors() {
        return entries.stream()
                .filter(Unreadable.class::isInstance)
                .map(entry -> entry.line() + ": " + ((Unreadable) entry).error())
                .toList();
    }
}
