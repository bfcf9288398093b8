package sudoku.adapters.format.internal.documents;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line with a long link or its bare data, taken apart. Immutable.
 *
 * @param json the document that the link carries
 * @param beside the rest of the line
 */
record Link(String json, String beside) {
    private static final String SITE =
            "(?:f-puzzles\\.com|sudokupad\\.app|crackingthecryptic\\.com|sudokupad\\.svencodes\\.com|tinyurl\\.com)";

    /** It ends where the data starts. Compressed JSON starts with N4, and with N4Ig unless it has white space. */
    private static final Pattern DATA = Pattern.compile(
            "f-puzzles\\.com/?\\?load=|fpuz(?:zles)?(?=N4)" + "|(?<![A-Za-z0-9])(?=N4Ig[A-Za-z0-9+/%\\\\ ]{12})");

    private static final Pattern SUDOKUPAD_DATA =
            Pattern.compile("(?<![A-Za-z0-9])(?:scl|ctc)N4|" + SITE + "\\S{0,40}[/=](?:scl|ctc)[A-Za-z0-9+/%]{40}");

    /** A path of 81 characters is no name: it may be a board, which is the text reader's to find. */
    private static final Pattern SHORT = Pattern.compile(
            "(?:https?://)?(?:[a-z]{1,20}\\.)?" + SITE + "/[^\\s?#]{0,80}(?:[?#]\\S*)?", Pattern.CASE_INSENSITIVE);

    /** A link that has passed through a redirect is escaped twice. */
    private static final Pattern ESCAPE = Pattern.compile("%(?:25)?(\\p{XDigit}{2})");

    private static final String REMEDY =
            "; open the puzzle on f-puzzles.com and export it as a long link, which has ?load=, or ask its setter for one";

    /** Whether a line has f-puzzles data, or is nothing but a link to a puzzle that cannot be read from it. */
    static boolean isOn(String line) {
        String text = unescaped(line).strip();
        return DATA.matcher(text).find()
                || SHORT.matcher(text).matches()
                || (!text.contains(" ") && SUDOKUPAD_DATA.matcher(text).find());
    }

    /** The one link on a line. */
    static Link on(String line) {
        String text = unescaped(line);
        Matcher start = DATA.matcher(text);
        boolean hasData = start.find();
        if (SUDOKUPAD_DATA
                .matcher(text)
                .region(0, hasData ? start.end() : text.length())
                .find()) {
            throw new UnreadablePuzzleException(
                    "the link is in SudokuPad's own format, which has drawings and prose but no rules" + REMEDY);
        }
        if (!hasData) {
            throw new UnreadablePuzzleException(
                    SHORT.matcher(text).find()
                            ? "this is a short link: only its site has the puzzle, and nothing is fetched" + REMEDY
                            : "the line has no f-puzzles link; in a list of links, start any other line with #");
        }
        String tail = text.substring(start.end());
        // Decoding a form turns each + into a space. Other programs write - for /, and their links are not cut short.
        LzString data = new LzString(tail.replace(' ', '+').replace('-', '/'));
        String json = data.decompress();
        String after = tail.substring(tail.length() - data.rest().length());
        if (DATA.matcher(after).find() || SUDOKUPAD_DATA.matcher(after).find()) {
            throw new UnreadablePuzzleException("the line has several links; give each a line of its own");
        }
        return new Link(json, text.substring(0, start.start()) + after);
    }

    /** Whether the rest of the line has so many digits and dots that it may be a board, which nobody would check. */
    boolean mayHaveBoardBeside(int size) {
        long cells = beside.chars()
                .filter(c -> Character.isDigit(c) || c == '.' || c == '_')
                .count();
        return cells >= Math.max(16, size * size / 2);
    }

    /** Unlike {@code URLDecoder}, it leaves a plus sign and a stray percent sign alone. JSON may escape a slash. */
    private static String unescaped(String line) {
        return ESCAPE.matcher(line.replace("\\/", "/"))
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
