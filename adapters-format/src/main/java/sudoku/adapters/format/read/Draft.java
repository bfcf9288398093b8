package sudoku.adapters.format.read;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What may be a board, cut into tokens but not yet read.
 *
 * @param rows its rows; a single one holds the whole board, and there is none if boards are nested in it
 * @param cells how many cells it seems to have; 0 for prose
 * @param text what the user wrote, for messages; empty if it was no single piece of text
 */
record Draft(List<List<String>> rows, int cells, String text) {
    /** A board that a spreadsheet took for a number. */
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d{1,17})?[eE]\\+[1-9]\\d{1,2}");

    /** Hashes and UUIDs, of which one in thirty is mostly digits by chance. */
    private static final Pattern ID =
            Pattern.compile("(?=.*[a-fA-F])(\\p{XDigit}{8}){3,8}|\\p{XDigit}{8}(-\\p{XDigit}{4,12}){4}");

    /** More digits than any 64-bit id or time stamp. */
    static final int LONGER_THAN_IDS = 24;

    static final Draft MISSING = new Draft(List.of(List.of()), 0, "");

    static Draft of(String field, Prose prose) {
        String text = Tokens.trim(Literals.withoutComment(field));
        if (text.isEmpty()) {
            return MISSING;
        }
        List<List<String>> rows = Literals.rows(field, prose);
        return of(rows, rows.size() > 3 || (!isId(text) && prose.isCells(text)), text);
    }

    static Draft of(List<List<String>> rows, boolean meantAsCells, String text) {
        return new Draft(rows, meantAsCells ? count(flat(rows)) : 0, text);
    }

    /** A field that has boards further inside. It counts as a damaged one, so that they are never passed over. */
    static Draft nested(String text) {
        return new Draft(List.of(), LONGER_THAN_IDS, text);
    }

    static boolean isId(String text) {
        return text.length() >= LONGER_THAN_IDS
                && text.length() <= 64
                && ID.matcher(text).matches();
    }

    List<String> tokens() {
        return flat(rows);
    }

    private static List<String> flat(List<List<String>> rows) {
        return rows.size() == 1
                ? rows.get(0)
                : rows.stream().flatMap(List::stream).toList();
    }

    boolean meantAsCells() {
        return cells > 0;
    }

    private static int count(List<String> tokens) {
        int runs = 0;
        int characters = 0;
        for (String token : tokens) {
            runs += token.length() > 2 && !Alphabet.isSpeltOut(token) ? 1 : 0;
            characters += token.length();
        }
        return 2 * runs > tokens.size() ? characters : tokens.size(); // uneven runs are left uncut
    }

    boolean isMissing() {
        return cells == 0 && text.isEmpty();
    }

    boolean isRounded() {
        return text.length() < 30 && ROUNDED.matcher(text).matches();
    }

    /** Whether it is a board of this size, perhaps damaged, and surely no id, rating or note. */
    boolean isBoard(int size) {
        if (cells >= LONGER_THAN_IDS || isRounded()) {
            return true;
        }
        if (size == 4 ? cells < 12 : cells == 0 || Math.abs(cells - size * size) > 1) {
            return false;
        }
        // A long id or fraction is as long as a 4×4 board, but has all the digits.
        return size > 4
                || !Sizes.hasHighValues(
                        tokens().stream().filter(token -> token.matches("\\d")).toList());
    }

    /** Whether it holds a short number or a truth value, as a count of clues or of solutions does. */
    boolean isScalar() {
        return text.length() < 12 && text.matches("(?i)-?\\d+([.,]\\d+)?|true|false");
    }
}
