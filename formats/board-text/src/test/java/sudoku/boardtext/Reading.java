package sudoku.boardtext;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.domain.Board;
import sudoku.domain.BoxShape;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Status;

/** All that a reader makes of an input. */
public record Reading(List<Entry> entries, int size, long skippedLines) {
    /** A whole board and its puzzle if it has one, or else an error, as which a hint at other rules counts here. */
    public record Entry(long line, Board board, Board puzzle, String error) {
        static Entry of(Finding finding) {
            if (finding.puzzle() != null && !(finding.puzzle() instanceof Content.Whole)) {
                return new Entry(finding.line(), null, null, "puzzle: " + cause(finding.puzzle()));
            }
            Board puzzle = finding.puzzle() instanceof Content.Whole whole ? whole.board() : null;
            OtherRules others = finding.otherRules();
            if (finding.board() instanceof Content.Whole
                    && (others.hasText() || !others.stated().isEmpty())) {
                return new Entry(finding.line(), null, null, "other rules: " + others.stated());
            }
            return finding.board() instanceof Content.Whole whole
                    ? new Entry(finding.line(), whole.board(), puzzle, null)
                    : new Entry(
                            finding.line(), null, null, (puzzle == null ? "" : "answer: ") + cause(finding.board()));
        }

        private static String cause(Content content) {
            if (content instanceof Content.Document) {
                return "a document";
            }
            return content instanceof Content.Refused refused ? refused.cause() : ((Content.NoBoard) content).cause();
        }

        /** By the default requirement. */
        boolean passes() {
            if (board == null || (puzzle != null && puzzle.size() != board.size())) {
                return false;
            }
            Status status =
                    Method.BITMASK.judge(board, Rules.classic(board.size())).status();
            return puzzle == null
                    ? status != Status.INVALID
                    : status == Status.SOLVED && board.changedGivens(puzzle).isEmpty();
        }
    }

    /** The input as a whole cannot be read, or has no board. */
    public static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    public static final String A = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
    public static final String B = "987654321654321987321987654896745213745213896213896745579468132468132579132579468";
    public static final String PUZZLE =
            "1..4..7...5..8..2...9..3..62..3..8...6..9..1...7..4..55..6..9...4..7..3...8..1..2";

    public static final String INVALID = "2" + A.substring(1);
    public static final String PAIR = PUZZLE + ">" + A;

    /** P, A, B and X in angle brackets stand for the boards above. */
    public static Reading read(String template, String... options) {
        return of(filled(template), options);
    }

    private static String filled(String template) {
        return template.replace("<P>", PUZZLE)
                .replace("<A>", A)
                .replace("<B>", B)
                .replace("<X>", INVALID);
    }

    /** From text with single quotes. */
    public static String json(String text) {
        return text.replace('\'', '"');
    }

    public static boolean passes(String template, String... options) {
        return passes(filled(template).getBytes(UTF_8), options);
    }

    /** Whether a check would end with status 0: there is a board, and every entry passes. */
    public static boolean passes(byte[] input, String... options) {
        try {
            List<Entry> entries = of(new ByteArrayInputStream(input), options).entries();
            return !entries.isEmpty() && entries.stream().allMatch(Entry::passes);
        } catch (Refusal refused) {
            return false;
        }
    }

    /** Why an input is refused, or else why its entries are unreadable. */
    public static String complaints(String text, String... options) {
        try {
            return String.join("\n", of(text, options).errors());
        } catch (Refusal refused) {
            return refused.getMessage();
        }
    }

    public static Reading of(byte[] input) {
        return of(new ByteArrayInputStream(input));
    }

    public static Reading of(String text, String... options) {
        return of(stream(text), options);
    }

    public static Reading of(InputStream in, String... options) {
        BoardText text = open(in, options);
        List<Entry> entries = new ArrayList<>();
        try {
            for (BoardText.Batch batch = text.next(); batch != null; batch = text.next()) {
                batch.readInto(finding -> entries.add(Entry.of(finding)));
            }
        } catch (IOException broken) {
            entries.add(new Entry(text.line(), null, null, broken.getMessage() + "; reading stops here"));
        }
        return new Reading(entries, text.size(), text.skippedLines());
    }

    public static BoardText open(InputStream in, String... options) {
        try {
            BoardText text = BoardText.open(in, options(options));
            if (text.size() == 0) {
                throw new Refusal("no board found");
            }
            return text;
        } catch (IOException | IllegalArgumentException refused) {
            throw new Refusal(refused.getMessage());
        }
    }

    public static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** From names and values in turn. */
    private static TextOptions options(String... pairs) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put(pairs[i], pairs[i + 1]);
        }
        TextOptions options = new TextOptions(TextOptions.Purpose.BOARDS)
                .layout(values.getOrDefault("format", ""))
                .diagonal(values.containsKey("diagonal"))
                .fields(values.get("field"), values.get("puzzle-field"));
        String symbols = values.get("symbols");
        if (symbols != null) {
            options.symbols(symbols).size(symbols.codePointCount(0, symbols.length()), "--symbols");
        }
        if (values.containsKey("box")) {
            String[] sides = values.get("box").split("x", -1);
            BoxShape box = new BoxShape(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
            options.size(box.size(), "--box").bandRows(box.rows());
        }
        return options;
    }

    /** The rows of a one-line board, each on a line, with something between the cells. */
    public static String grid(String board, String between) {
        int size = (int) Math.sqrt(board.length());
        StringBuilder grid = new StringBuilder();
        for (int at = 0; at < board.length(); at++) {
            grid.append(board.charAt(at)).append((at + 1) % size == 0 ? "\n" : between);
        }
        return grid.toString();
    }

    /** A one-line board as JSON's rows of numbers. */
    public static String rows(String board) {
        return "[[" + grid(board.replace('.', '0'), ",").strip().replace("\n", "],[") + "]]";
    }

    /** For each entry its board, {@code puzzle>board}, or {@code !}. */
    public List<String> boards() {
        return entries.stream()
                .map(entry -> entry.board() == null
                        ? "!"
                        : (entry.puzzle() == null ? "" : entry.puzzle() + ">") + entry.board())
                .toList();
    }

    public List<Long> lines() {
        return entries.stream().map(Entry::line).toList();
    }

    /** Each as {@code line: cause}. */
    public List<String> errors() {
        return entries.stream()
                .filter(entry -> entry.error() != null)
                .map(entry -> entry.line() + ": " + entry.error())
                .toList();
    }
}
