package sudoku.boardtext.internal.cells;

import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/** Tells how much of a word is cells. A digit always is one, even out of range; a letter only in some company. */
final class Words {
    /** Hashes and UUIDs, of which one in thirty is mostly digits by chance, and dates. */
    private static final Pattern ID = Pattern.compile(
            "(?=.*[a-fA-F])(\\p{XDigit}{8}){3,8}|\\p{XDigit}{8}(-\\p{XDigit}{4,12}){4}|\\d{4}-\\d\\d-\\d\\d(T\\d\\d)?");

    /** Letters with a hyphen, an underscore or an equals sign beside them, and no board's worth of cells on end. */
    private static final Pattern NAME =
            Pattern.compile("(?!.*[^A-Za-z=]{16})(?:.*[-_])?[A-Za-z][a-wyz]{2}[a-z]*+(?:[-_=.\\d].*)?");

    private Words() {}

    /**
     * Whether a text has fewer cells than a limit, and no 4×4 board. One pass counts all that could be a digit's cell: a
     * mark, an empty field, a word. A word as long as a row of letters is enough by itself.
     */
    static boolean haveFewerCells(Span text, int limit) {
        int cells = 0;
        int beforeLowCells = 0;
        int letters = 0;
        boolean emptyField = true;
        for (int at = text.from(); at <= text.to(); at++) {
            byte c = at < text.to() ? text.bytes()[at] : (byte) ',';
            letters = (c | ' ') >= 'a' && (c | ' ') <= 'z' && (c | ' ') != 'x' ? letters + 1 : 0;
            if (!Separators.isSeparator(c)) {
                cells += letters <= 1 ? 1 : 0;
                beforeLowCells = c > '4' && c <= '9' ? cells : beforeLowCells;
                emptyField = false;
            } else if (c != ' ' && c != '"' && c != '\'') {
                cells += emptyField ? 1 : 0;
                emptyField = true;
            }
            if (cells == limit || Math.max(cells - beforeLowCells, letters) == Thresholds.SMALLEST_BOARD) {
                return false;
            }
        }
        return true;
    }

    /** Whether it is one cell on some board, however many characters it takes. */
    static boolean isOneCell(Span word, Alphabet alphabet) {
        if (word.afterCharacter(word.from()) < word.to()) {
            return Alphabet.isSpelledOut(word.bytes(), word.from(), word.to());
        }
        return Alphabet.isDigit(word.bytes()[word.from()])
                || alphabet.valueOf(word.bytes(), word.from(), word.to()) != Alphabet.NO_CELL;
    }

    /** How many of its characters are cells, if it is a run of them. */
    static int cellsInRun(Span word, Alphabet alphabet) {
        if (isId(word) || isName(word, alphabet)) {
            return 0;
        }
        // A long run may be a row or a board of a larger size than the input's. Short hashes are in lower case.
        int lastLetter =
                word.length() >= Thresholds.SMALLEST_BOARD ? 'z' : word.length() >= Thresholds.FEWEST_CELLS ? 'Z' : 0;
        int letters = 0;
        int others = 0;
        for (int at = word.from(), end; at < word.to(); at = end) {
            end = word.afterCharacter(at);
            byte c = word.bytes()[at];
            int value = alphabet.valueOf(word.bytes(), at, end);
            if (Alphabet.isDigit(c) || value == Board.BLANK || (value > 0 && !Character.isLetter(c))) {
                others++;
            } else if (value > 0 || (c <= lastLetter && Alphabet.ANY.valueOf(c) > 0)) {
                letters++;
            }
        }
        boolean lettersCount = (others > 0 || letters >= Math.min(Thresholds.LETTER_RUN, alphabet.size() - 1))
                && (word.length() > Thresholds.WIDEST_ROW || !isCapitalised(word));
        return others + (lettersCount ? letters : 0);
    }

    /** Such as {@code pool-1-thread-4} or {@code nodes=585340}. Where letters are cells, a row may look like that. */
    private static boolean isName(Span word, Alphabet alphabet) {
        return word.length() <= 64
                && (alphabet.isDigits() || word.length() > alphabet.size() + 1)
                && (word.contains('-') || word.contains('_') || word.contains('='))
                && NAME.matcher(word.toString()).matches();
    }

    static boolean isId(Span word) {
        boolean mayBe = word.length() >= Thresholds.LONGER_THAN_IDS ? word.length() <= 64 : word.count('-') == 2;
        return mayBe && ID.matcher(word.toString()).matches();
    }

    private static boolean isCapitalised(Span word) {
        byte[] bytes = word.bytes();
        return word.length() > 2
                && Character.isUpperCase(bytes[word.from()])
                && Character.isLowerCase(bytes[word.from() + 1])
                && Character.isLowerCase(bytes[word.from() + 2]);
    }
}
