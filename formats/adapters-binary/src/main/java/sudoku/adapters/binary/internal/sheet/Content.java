package sudoku.adapters.binary.internal.sheet;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.domain.Board;

/**
 * What a cell holds, as far as finding and reading a grid needs to know. Its code fits in seven bits.
 *
 * @param number a {@link Kind#NUMBER} from 0 to 25, or a {@link Kind#LETTER}'s place in the alphabet
 */
record Content(Kind kind, int number) {
    enum Kind {
        EMPTY,
        /** A sign for a blank other than 0, such as a dot. */
        BLANK,
        /** A formula that has no stored value. */
        FORMULA,
        /** A value or a blank that is merged with other cells. */
        MERGED,
        /** A text or a number that is none of the others. */
        WORD,
        /** A text that could hold a row of a grid. */
        ROW,
        /** A text that could hold a whole board. */
        BOARD,
        NUMBER,
        LETTER
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int LETTERS = 16;

    private static final List<Content> BY_CODE = Stream.of(
                    KINDS.stream().map(kind -> new Content(kind, 0)),
                    IntStream.rangeClosed(1, Board.MAX_SIZE).mapToObj(number -> new Content(Kind.NUMBER, number)),
                    IntStream.rangeClosed(1, LETTERS).mapToObj(number -> new Content(Kind.LETTER, number)))
            .flatMap(contents -> contents)
            .toList();

    private static final String BLANK_SIGNS = "._xX*?-";
    private static final Set<String> BLANK_WORDS = Set.of("-1", "null", "none", "nan", "np.nan", "na", "<na>");
    private static final Pattern WHOLE = Pattern.compile("(\\d\\d?)(\\.0*)?");
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d++E\\+\\d\\d++");

    /** A decimal fraction, unless it could be a 4×4 board with one blank. */
    private static final Pattern MEASUREMENT = Pattern.compile("(?![0-4.]{16}$)-?\\d{1,15}\\.\\d{1,24}");

    /** A few less than the smallest board has, since a damaged one must not pass for a note. */
    private static final int BOARD_CELLS = 14;

    /** No word is as long, but a board in letters is. */
    private static final int LONGEST_WORD = 80;

    static Content of(Kind kind) {
        return BY_CODE.get(KINDS.indexOf(kind));
    }

    static Content ofCode(int code) {
        return BY_CODE.get(code);
    }

    /** @param symbols how the values from 1 to n are written, or none; a symbol counts as its number */
    static Content of(String stored, List<String> symbols) {
        String text = Normalizer.normalize(stored, Normalizer.Form.NFKC).strip();
        int symbol = symbolOf(text, symbols);
        if (symbol > 0) {
            return new Content(Kind.NUMBER, symbol);
        }
        if (text.isEmpty()) {
            return of(Kind.EMPTY);
        }
        Matcher whole = WHOLE.matcher(text);
        if (whole.matches()) {
            return ofNumber(Integer.parseInt(whole.group(1)), symbols);
        }
        if (text.length() == 1 ? BLANK_SIGNS.contains(text) : BLANK_WORDS.contains(text.toLowerCase(Locale.ROOT))) {
            return of(Kind.BLANK);
        }
        if (MEASUREMENT.matcher(text).matches()) {
            return of(Kind.WORD);
        }
        int letter = text.length() == 1 && symbols.isEmpty() ? Character.toUpperCase(text.charAt(0)) - 'A' + 1 : 0;
        return letter >= 1 && letter <= LETTERS ? new Content(Kind.LETTER, letter) : of(kindOfText(text, symbols));
    }

    /** From 1, or 0 for none. Letter case counts only where it tells two symbols apart. */
    private static int symbolOf(String text, List<String> symbols) {
        int exact = symbols.indexOf(text);
        for (int i = 0; exact < 0 && i < symbols.size(); i++) {
            if (Normalizer.normalize(symbols.get(i), Normalizer.Form.NFKC).equalsIgnoreCase(text)) {
                return i + 1;
            }
        }
        return exact + 1;
    }

    private static Content ofNumber(int number, List<String> symbols) {
        int symbol = symbols.indexOf(Integer.toString(number)) + 1;
        if (symbol > 0 || number == 0) {
            return new Content(Kind.NUMBER, symbol);
        }
        // Past 9 the symbols are letters, but a sheet may have numbers that count on from the first symbol.
        String first = symbols.isEmpty() ? "1" : number > 9 ? symbols.get(0) : "";
        int value = first.equals("0") ? number + 1 : number;
        boolean counts = first.equals("0") || first.equals("1");
        return counts && value <= Board.MAX_SIZE ? new Content(Kind.NUMBER, value) : of(Kind.WORD);
    }

    /** By its longest stretch of cells that has a value. A word ends a stretch, and so does the colon of a time. */
    private static Kind kindOfText(String text, List<String> symbols) {
        int longest = 0;
        int stretch = 0;
        boolean hasValue = false;
        int word = 0;
        for (int i = 0; i < text.length() && longest < BOARD_CELLS && word <= LONGEST_WORD; i++) {
            char c = text.charAt(i);
            boolean isValue = Character.isDigit(c) || (!symbols.isEmpty() && symbolOf(String.valueOf(c), symbols) > 0);
            if (isValue || BLANK_SIGNS.indexOf(c) >= 0) {
                hasValue |= isValue;
                stretch++;
                longest = hasValue ? Math.max(longest, stretch) : longest;
            } else if (Character.isLetter(c) || c == ':') {
                hasValue = false;
                stretch = 0;
            }
            word = Character.isWhitespace(c) ? 0 : word + 1;
        }
        if (longest >= BOARD_CELLS
                || word > LONGEST_WORD
                || ROUNDED.matcher(text).matches()) {
            return Kind.BOARD;
        }
        return longest >= Sizes.DIGITS ? Kind.ROW : Kind.WORD;
    }

    int code() {
        if (number == 0) {
            return KINDS.indexOf(kind);
        }
        return KINDS.size() - 1 + number + (kind == Kind.LETTER ? Board.MAX_SIZE : 0);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it is written, and could be no cell of any board. */
    boolean isText() {
        return kind == Kind.WORD || kind == Kind.ROW || kind == Kind.BOARD;
    }

    /** Whether it is written, and could be meant as a cell of some board. */
    boolean isCell() {
        return kind != Kind.EMPTY && !isText();
    }

    /** Whether it could be meant as a cell on a board of that size. */
    boolean fits(int size) {
        return !isText() && (kind == Kind.LETTER ? size > Sizes.DIGITS : number <= size);
    }
}
