package sudoku.boardtext.internal.cells;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** Reads an answer that is nothing but placements, such as {@code r1c3: 4}, as step-by-step benchmarks ask for. */
final class Placements {
    /** What may stand around placements: marks, a list's numbers, a fence's language, LaTeX's commands, and "and". */
    private static final String FILLER = "(?:```[a-z]*+|\\\\[a-z]++|\\d{1,3}[.)] |and |[^\\p{L}\\d?])*+";

    private static final Pattern END = Pattern.compile(FILLER);
    private static final Pattern NEXT = Pattern.compile(
            FILLER + "(r(\\d\\d?) ?c(\\d\\d?)[ \t*`\"'}]*+(?:->|→|[:= ])[ \t*`\"']*+(\\d\\d?+|\\p{L}))(?![\\p{L}\\d])",
            Pattern.CASE_INSENSITIVE);

    private Placements() {}

    /** Null if the text is anything else. Of two values for one cell, the later one counts. */
    static @Nullable Scan in(Span answer, Alphabet alphabet) {
        int size = alphabet.size();
        int[][] entries = new int[size][size];
        String misplaced = null;
        String text = PlainText.of(answer).toString();
        Matcher next = NEXT.matcher(text);
        int end = 0;
        for (; next.region(end, text.length()).lookingAt(); end = next.end()) {
            int row = Integer.parseInt(next.group(2));
            int column = Integer.parseInt(next.group(3));
            Span symbol = Span.of(next.group(4));
            int value = alphabet.valueOf(symbol.bytes(), symbol.from(), symbol.to());
            if (Math.min(row, column) >= 1 && Math.max(row, column) <= size && value > 0) {
                entries[row - 1][column - 1] = value;
            } else if (misplaced == null) {
                misplaced = next.group(1);
            }
        }
        if (end == 0 || !END.matcher(text).region(end, text.length()).matches()) {
            return null;
        }
        return misplaced == null
                ? new Scan.Placed(Board.of(entries))
                : new Scan.Text(Wording.quote(misplaced) + " does not fit a " + Wording.square(size) + " board");
    }
}
