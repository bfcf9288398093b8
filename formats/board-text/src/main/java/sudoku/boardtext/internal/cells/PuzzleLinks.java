package sudoku.boardtext.internal.cells;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Span;

/** Notices a variant puzzle's link or document, whose rules this reader cannot check and so may not pass over. */
public final class PuzzleLinks {
    private static final String REMEDY =
            " puzzle is not read among other boards; give it in an input of its own, or in a field named 'puzzle'";
    private static final Scan F_PUZZLES = new Scan.Refused("an f-puzzles".concat(REMEDY));
    private static final Scan SUDOKU_MAKER = new Scan.Refused("a SudokuMaker".concat(REMEDY));

    private static final int SHORTEST = ".Windoku".length();
    private static final int SHORTEST_ENCODED = 100;

    private PuzzleLinks() {}

    public static boolean areIn(Span text) {
        return refusalOf(text) != null;
    }

    /** Whether a field is data in base 64, some stretch of which looks like a damaged board by chance. */
    public static boolean isEncoded(Span field) {
        return field.length() >= SHORTEST_ENCODED
                && Patterns.ENCODED.matcher(field.toString()).matches();
    }

    /** What the link or document in a text is, and what to do with it; null if there is none. */
    public static @Nullable Scan refusalOf(Span text) {
        if (text.length() < (text.startsWith('.') ? SHORTEST : Thresholds.SMALLEST_BOARD)) {
            return null;
        }
        if (text.contains('{')) {
            String json = text.toString();
            if (Patterns.MAKER_DOCUMENT.matcher(json).find()) {
                return SUDOKU_MAKER;
            }
            if (Patterns.DOCUMENT.matcher(json).find()) {
                return F_PUZZLES;
            }
        }
        return mayHaveLink(text) ? refusalOfLink(text.toString()) : null;
    }

    private static @Nullable Scan refusalOfLink(String text) {
        String foreign = ForeignLinks.refusalOf(text).orElse(null);
        if (foreign != null) {
            return new Scan.Refused(foreign);
        }
        if (Patterns.MAKER_LINK.matcher(text).find()) {
            return SUDOKU_MAKER;
        }
        return Patterns.LINK.matcher(text).find() ? F_PUZZLES : null;
    }

    /** Every note and prompt comes here, so a few quick looks at rare bytes spare them the patterns. */
    private static boolean mayHaveLink(Span text) {
        byte[] bytes = text.bytes();
        for (int at = text.indexOf('N', text.from()); at + 1 < text.to(); at = text.indexOf('N', at + 1)) {
            if (bytes[at + 1] == '4') {
                return true; // compressed JSON
            }
        }
        for (int at = text.indexOf('/', text.from() + 4); at < text.to(); at = text.indexOf('/', at + 1)) {
            if ((bytes[at - 3] == '.' || bytes[at - 4] == '.') && Character.isLetter(bytes[at - 1])) {
                return true; // the end of a site's name
            }
        }
        return text.contains('~') || startsLikeLink(text.trim());
    }

    /** As {@code .AntiKnight} does, and one of SudokuPad's formats. */
    private static boolean startsLikeLink(Span text) {
        if (text.length() < SHORTEST) {
            return false;
        }
        byte second = text.bytes()[text.from() + 1];
        byte third = text.bytes()[text.from() + 2];
        return text.startsWith('.')
                ? Character.isUpperCase(second) && Character.isLowerCase(third)
                : text.startsWith('s') && second == 'c' && third == 'f';
    }

    /** In a class of their own, so that a plain board does not wait for them. */
    private static final class Patterns {
        static final Pattern LINK = Pattern.compile(
                "N4(?<=(?:^|[^A-Za-z0-9]|%3D|fpuz|fpuzzles)N4)(?:Ig|Sw)[-\\w+/%]{12}|f-puzzles\\.com/?\\?\\w");
        static final Pattern MAKER_LINK = Pattern.compile("sudokumaker\\.app/?\\?\\w|(?<![A-Za-z0-9])N4IgZg9g");

        /** It has letters that are no cells, in both cases. */
        static final Pattern ENCODED = Pattern.compile("(?=[^q-w]*+[q-w])(?=[^Q-W]*+[Q-W])[A-Za-z0-9+/%=]++");

        static final Pattern DOCUMENT = Pattern.compile("grid[\\\\\"']{1,4}\\s*+:\\s*+\\[\\s*+\\[\\s*+\\{");
        static final Pattern MAKER_DOCUMENT = Pattern.compile(
                "formatVersion[\\\\\"']{1,4}\\s*+:(?:[^{}]{1,30}(?:puzzle|sudoku)[\\\\\"']{1,4}\\s*+:\\s*+\\{"
                        + "|[^{},]{1,20}})");
    }
}
