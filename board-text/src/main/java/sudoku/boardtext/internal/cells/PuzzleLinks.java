package sudoku.boardtext.internal.cells;

import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;

/** Notices a link to a puzzle with its own rules, which this reader cannot check and so may not pass over. */
public final class PuzzleLinks {
    public static final Scan REFUSED = new Scan.Refused(
            "a link to an f-puzzles or SudokuPad puzzle is not read among other boards; give links in an input of their own");

    private PuzzleLinks() {}

    public static boolean areIn(Span text) {
        if (text.length() < Thresholds.SMALLEST_BOARD || !(text.contains('/') || text.contains('N'))) {
            return false;
        }
        String written = text.toString();
        return (written.contains("N4") || written.contains("/"))
                && Patterns.LINK.matcher(written).find();
    }

    /** In a class of its own, so that a plain board does not wait for it. */
    private static final class Patterns {
        /** A name of 81 characters is a board. A shortener's link may lead anywhere, so it counts only alone. */
        static final Pattern LINK = Pattern.compile(String.join(
                "|",
                "(?:(?<![A-Za-z0-9])|fpuz(?:zles)?|scl|ctc)N4(?:Ig|Sw)[\\w+/%]{12}",
                "(?i:f-puzzles\\.com/?\\?\\w|(?:sudokupad\\.[a-z.]{3,13}|app\\.crackingthecryptic\\.com)/(?!(?:\\w+/)?[\\d.]{81})[?\\w])",
                "^\\s*+(?:https?://)?tinyurl\\.com/\\S++\\s*+$"));
    }
}
