package sudoku.boardtext.internal.cells;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;

/** Notices an f-puzzles link or document, whose rules this reader cannot check and so may not pass over. */
public final class PuzzleLinks {
    static final Scan REFUSED = new Scan.Refused(
            "an f-puzzles or SudokuPad puzzle is not read among other boards; give it in an input of its own");

    private PuzzleLinks() {}

    public static boolean areIn(Span text) {
        if (text.length() < Thresholds.SMALLEST_BOARD
                || !(text.contains('/') || text.contains('N') || text.contains('{'))) {
            return false;
        }
        String written = text.toString();
        return Patterns.SIGNS.stream()
                .anyMatch(pattern -> pattern.matcher(written).find());
    }

    /** In a class of their own, so that a plain board does not wait for them. Each starts with a word, for speed. */
    private static final class Patterns {
        /** A name of 81 cells is a board. A shortener's link may lead anywhere, so it counts only alone. */
        static final List<Pattern> SIGNS = List.of(
                Pattern.compile("N4(?<=(?:^|[^A-Za-z0-9]|fpuz|fpuzzles|scl|ctc)N4)(?:Ig|Sw)[\\w+/%]{12}"),
                Pattern.compile("f-puzzles\\.com/?\\?\\w"),
                Pattern.compile("sudokupad\\.[a-z.]{3,13}/(?!(?:\\w+/)?[\\d.]{81})[?\\w]"),
                Pattern.compile("app\\.crackingthecryptic\\.com/(?!(?:\\w+/)?[\\d.]{81})[?\\w]"),
                Pattern.compile("^\\s*+(?:https?://)?tinyurl\\.com/\\S++\\s*+$"),
                Pattern.compile("grid[\\\\\"']{1,4}\\s*+:\\s*+\\[\\s*+\\[\\s*+\\{"));
    }
}
