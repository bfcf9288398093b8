package sudoku.adapters.binary.internal.sheet;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.domain.Board;

/**
 * What a cell holds, as far as finding and reading a grid needs to know. It fits in seven bits.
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
        /** Any other text or number. */
        WORD,
        /** Lines drawn in characters. */
        FRAME,
        /** A few cells in one text: a row of a grid, or pencil marks. */
        RUN,
        /** A text that could hold a whole board. */
        BOARD,
        NUMBER,
        LETTER
    }

    private static final int LETTERS = 16;

    private static final List<Content> BY_CODE = Stream.of(
                    Stream.of(Kind.values()).map(kind -> new Content(kind, 0)),
                    IntStream.rangeClosed(1, Board.MAX_SIZE).mapToObj(number -> new Content(Kind.NUMBER, number)),
                    IntStream.rangeClosed(1, LETTERS).mapToObj(number -> new Content(Kind.LETTER, number)))
            .flatMap(contents -> contents)
            .toList();

    private static final int KINDS = Kind.values().length;
    private static final String BLANK_SIGNS = "._xX*?-";
    private static final Set<String> BLANK_WORDS = Set.of("-1", "null", "none", "nan", "np.nan", "na", "<na>");
    private static final Pattern WHOLE = Pattern.compile("\\d\\d?(\\.0*)?");
    private static final Pattern FRAME = Pattern.compile("[-+=|\\u2500-\\u257F ]*+");
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d++E\\+\\d\\d++");

    /** The cells of the smallest grid's row, and a few less than its whole board has. */
    private static final int RUN_CELLS = 4;

    private static final int BOARD_CELLS = 14;

    /** No word is as long, but a board in letters is. */
    private static final int LONGEST_WORD = 80;

    static Content of(Kind kind) {
        return BY_CODE.get(kind.ordinal());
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
        if (text.length() == 1
                ? Character.isDigit(text.charAt(0))
                : WHOLE.matcher(text).matches()) {
            return ofNumber(
                    Integer.parseInt(text, 0, text.contains(".") ? text.indexOf('.') : text.length(), 10), symbols);
        }
        if (text.length() == 1 ? BLANK_SIGNS.contains(text) : BLANK_WORDS.contains(text.toLowerCase(Locale.ROOT))) {
            return of(Kind.BLANK);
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
        boolean countsFromOne =
                symbols.isEmpty() || (number > 9 && symbols.get(0).equals("1"));
        if (symbol > 0 || number == 0 || (countsFromOne && number <= Board.MAX_SIZE)) {
            return new Content(Kind.NUMBER, symbol > 0 ? symbol : number);
        }
        return of(Kind.WORD);
    }

    private static Kind kindOfText(String text, List<String> symbols) {
        int cells = 0;
        int letters = 0;
        int word = 0;
        for (int i = 0; i < text.length() && cells < BOARD_CELLS && word <= LONGEST_WORD; i++) {
            char c = text.charAt(i);
            boolean isCell = Character.isDigit(c)
                    || BLANK_SIGNS.indexOf(c) >= 0
                    || (!symbols.isEmpty() && symbolOf(String.valueOf(c), symbols) > 0);
            cells += isCell ? 1 : 0;
            letters += !isCell && Character.isLetter(c) ? 1 : 0;
            word = Character.isWhitespace(c) ? 0 : word + 1;
        }
        if (cells >= BOARD_CELLS || word > LONGEST_WORD || ROUNDED.matcher(text).matches()) {
            return Kind.BOARD;
        }
        if (FRAME.matcher(text).matches()) {
            return Kind.FRAME;
        }
        return cells >= RUN_CELLS && cells > letters ? Kind.RUN : Kind.WORD;
    }

    int code() {
        if (number == 0) {
            return kind.ordinal();
        }
        return KINDS - 1 + number + (kind == Kind.LETTER ? Board.MAX_SIZE : 0);
    }

    boolean isEmpty() {
        return kind == Kind.EMPTY;
    }

    /** Whether it is written, and is a value or a blank on some board. */
    boolean isCell() {
        return kind == Kind.NUMBER || kind == Kind.LETTER || kind == Kind.BLANK;
    }

    /** Whether it is written, and could be no cell of any board. */
    boolean isText() {
        return !isEmpty() && !isCell() && kind != Kind.FORMULA;
    }

    /** Whether it is a value or a blank on a board of that size. */
    boolean fits(int size) {
        return isEmpty() || (isCell() && (kind == Kind.LETTER ? size > 9 : number <= size));
    }

    /** Whether it comes next after another, as in the labels 1, 2, 3 or A, B, C. */
    boolean follows(Content other) {
        return kind == other.kind && number == other.number + 1;
    }
}
