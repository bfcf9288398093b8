package sudoku.adapters.format.internal.documents.read;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.TextOptions;

/**
 * A line with a long link or its bare data, taken apart. Immutable.
 *
 * @param json the document that the link carries
 * @param beside the rest of the line
 */
record Link(String json, String beside) {
    /** Compiled on first use, which classic inputs never reach. */
    private static final class Patterns {
        /** Compressed JSON starts with N4, and with N4Ig unless it has white space. */
        static final Pattern DATA = Pattern.compile(
                "N4(?:(?<=(?:fpuz|fpuzzles|\\?load=|\\?puzzle=)N4)|(?<![A-Za-z0-9]N4)Ig[A-Za-z0-9+/%\\\\ -]{12})");

        /** What stands before the data, even where that is cut off or damaged. */
        static final Pattern ADDRESS = Pattern.compile("f-puzzles\\.com/?\\?load=|sudokumaker\\.app/?\\?puzzle=");

        /** The data of SudokuPad's own format too. */
        static final Pattern ANY_DATA = Pattern.compile(DATA.pattern() + "|(?<![A-Za-z0-9])(?:scl|ctc)N4");

        /** Such a board may have less than half the cells of the link's own. */
        static final Pattern SMALLER_BOARD =
                Pattern.compile("(?<![\\d._])(?:[\\d._]{16}|[\\d._]{36}|[\\d._]{81})(?![\\d._])");

        static final Pattern BETWEEN_FIELDS = Pattern.compile("[,;|\t]");

        /** With no word or field beside it. */
        static final Pattern ALONE = Pattern.compile("(?:https?://)?+[^\\s,;|:]++");
    }

    /** A quick test, which spares a plain board the patterns. */
    static boolean mayBeOn(String line) {
        return line.contains("N4")
                || line.contains("/")
                || line.contains("%")
                || line.contains("~")
                || line.startsWith("scf");
    }

    /** Whether a line has a puzzle's data, or is nothing but a link to a puzzle that cannot be read from it. */
    static boolean isOn(String line) {
        String text = unescaped(line).strip();
        return dataStart(text) >= 0
                || (Patterns.ALONE.matcher(line.strip()).matches()
                        && BoardText.foreignLinkIn(text).isPresent());
    }

    static boolean hasFields(String line) {
        return Patterns.BETWEEN_FIELDS.matcher(line).find();
    }

    /** Whether another field of a link's line is a board, which makes the line a record and no title with a link. */
    static boolean isInRecord(String line) {
        TextOptions anyBoard = new TextOptions(TextOptions.Purpose.BOARDS);
        return hasFields(line)
                && Stream.of(Patterns.BETWEEN_FIELDS.split(line))
                        .map(field -> field.replace('"', ' ').strip())
                        .anyMatch(field ->
                                !isOn(field) && !field.startsWith("[") && BoardText.looksLikeBoard(field, anyBoard));
    }

    /** The one link on a line. */
    static Link on(String line) {
        String text = unescaped(line);
        int start = dataStart(text);
        if (start < 0) {
            throw new UnreadablePuzzleException(BoardText.foreignLinkIn(text)
                    .orElse("the line has no puzzle's link; in a list of links, start any other line with #"));
        }
        String tail = text.substring(start);
        // Decoding a form turns each + into a space, and SudokuMaker writes - for /.
        LzString data = new LzString(tail.replace(' ', '+').replace('-', '/'));
        String json = data.decompress();
        String beside = text.substring(0, start)
                + tail.substring(tail.length() - data.rest().length());
        if (beside.contains("N4") && Patterns.ANY_DATA.matcher(beside).find()) {
            throw new UnreadablePuzzleException("the line has several links; give each a line of its own");
        }
        return new Link(json, beside);
    }

    /** Where the data starts, or −1. A pattern that is tried at each character would cost more than decompressing. */
    private static int dataStart(String text) {
        int first = text.indexOf("N4");
        Matcher data = Patterns.DATA.matcher(text);
        if (first >= 0 && data.find(first)) {
            return data.start();
        }
        Matcher address = Patterns.ADDRESS.matcher(text);
        return address.find() ? address.end() : -1;
    }

    /** Whether the rest of the line has so many digits and dots that it may be a board, which nobody would check. */
    boolean mayHaveBoardBeside(int size) {
        long cells = beside.chars()
                .filter(c -> Character.isDigit(c) || c == '.' || c == '_')
                .count();
        return cells >= 16
                && (cells >= size * size / 2
                        || Patterns.SMALLER_BOARD.matcher(beside).find());
    }

    /**
     * Unlike {@code URLDecoder}, it leaves a plus sign and a stray percent sign alone. A link that has passed through a
     * redirect is escaped twice, and JSON may escape a slash.
     */
    private static String unescaped(String line) {
        String text = line.replace("\\/", "/").replace("%25", "%");
        StringBuilder plain = new StringBuilder(text.length());
        int from = 0;
        for (int at = text.indexOf('%'); at >= 0 && at + 2 < text.length(); at = text.indexOf('%', at + 1)) {
            if (HexFormat.isHexDigit(text.charAt(at + 1)) && HexFormat.isHexDigit(text.charAt(at + 2))) {
                plain.append(text, from, at).append((char) HexFormat.fromHexDigits(text, at + 1, at + 3));
                from = at + 3;
            }
        }
        return plain.append(text, from, text.length()).toString();
    }
}
