package sudoku.boardtext;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.TextOptions.Purpose;
import sudoku.domain.Board;

/** Reads texts as grading does. P, S and W in angle brackets stand for the boards below, and ' for a double quote. */
public final class Attempts {
    public static final String PUZZLE = "12...4.2..4.4..1";
    public static final String SOLUTION = "1234341221434321";
    public static final String WRONG = "1234341234214321";

    private Attempts() {}

    public static TextOptions options() {
        return new TextOptions(Purpose.ATTEMPTS);
    }

    /** For each record, what {@link #shown} says of its attempt. */
    public static List<String> attempts(String template) {
        return attempts(template, options());
    }

    public static List<String> attempts(String template, TextOptions options) {
        return findings(template, options).stream().map(Attempts::shown).toList();
    }

    /** Its attempt, at its puzzle's size. */
    public static String shown(Finding finding) {
        int size = finding.puzzle() instanceof Content.Whole puzzle
                ? puzzle.board().size()
                : 4;
        return shown(finding.board().forPuzzle(Board.of(new int[size][size])));
    }

    /** A whole board's cells, or else "none: " or "refused: " and the cause. */
    public static String shown(Content content) {
        if (content instanceof Content.Whole whole) {
            return whole.board().toString();
        }
        return content instanceof Content.Refused refused
                ? "refused: " + refused.cause()
                : "none: " + ((Content.NoBoard) content).cause();
    }

    /** Throws {@link IllegalArgumentException} if the text as a whole is refused. */
    public static List<Finding> findings(String template, TextOptions options) {
        String filled = Reading.json(template)
                .replace("<P>", PUZZLE)
                .replace("<S>", SOLUTION)
                .replace("<W>", WRONG);
        List<Finding> findings = new ArrayList<>();
        try {
            BoardText text = BoardText.open(Reading.stream(filled), options);
            for (BoardText.Batch batch = text.next(); batch != null; batch = text.next()) {
                batch.readInto(findings::add);
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        return findings;
    }
}
