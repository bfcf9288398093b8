package sudoku.boardtext.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** The symbols of one input, and the one place where a token becomes a value. Immutable. */
public final class Alphabet {
    static final int NO_CELL = -1;

    private static final String USUAL = "123456789ABCDEFGHIJKLMNOP";
    private static final String BLANKS = "0._xX*?-";
    private static final Set<String> BLANK_WORDS = Set.of("", "-1", "null", "none", "nan", "np.nan", "na", "<na>");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,40}(\\.\\d{0,40})?([eE][+-]?\\d{1,2})?");

    /** Accepts what any usual alphabet does, to tell the cells of a board of another size. */
    static final Alphabet ANY = letters(Board.MAX_SIZE);

    public static final Alphabet A_TO_P = of("ABCDEFGHIJKLMNOP");

    /** As found in an input. Unlike the same symbols from an option, it refuses a board with too many zeros. */
    public static final Alphabet ZERO_TO_F = of("0123456789ABCDEF");

    private final List<String> symbols;
    private final byte[] byByte = new byte[256];
    private final Map<String, Integer> beyondAscii = new HashMap<>();
    private final boolean digits;

    private Alphabet(List<String> symbols) {
        this.symbols = List.copyOf(symbols);
        this.digits = symbols.size() <= 9 && USUAL.startsWith(String.join("", symbols));
        Arrays.fill(byByte, (byte) NO_CELL);
        for (byte blank : BLANKS.getBytes(UTF_8)) {
            byByte[blank] = Board.BLANK;
        }
        // Later entries win: a symbol is never a blank, nor the other letter case of another symbol.
        for (int i = 0; i < symbols.size(); i++) {
            put(symbols.get(i).toLowerCase(Locale.ROOT), i + 1);
            put(symbols.get(i).toUpperCase(Locale.ROOT), i + 1);
        }
        for (int i = 0; i < symbols.size(); i++) {
            put(symbols.get(i), i + 1);
        }
    }

    /** The numbers from 1 to n. */
    public static Alphabet numbers(int size) {
        List<String> symbols = new ArrayList<>();
        for (int value = 1; value <= size; value++) {
            symbols.add(Integer.toString(value));
        }
        return new Alphabet(symbols);
    }

    /** The digits from 1 to 9, and then letters. */
    public static Alphabet letters(int size) {
        return of(USUAL.substring(0, size));
    }

    /** One symbol for each character. Throws {@link IllegalArgumentException} if they cannot be told apart. */
    public static Alphabet of(String characters) {
        List<String> symbols = new ArrayList<>();
        for (int at = 0; at < characters.length(); at = characters.offsetByCodePoints(at, 1)) {
            int c = characters.codePointAt(at);
            byte plain = PlainText.of(Span.of(Character.toString(c))).bytes()[0];
            if (Separators.isSeparator(plain) || c == '#' || c == '+' || Character.isISOControl(c)) {
                throw new IllegalArgumentException(
                        "symbols: '" + Character.toString(c) + "' cannot be one, as it stands between cells");
            }
            symbols.add(Character.toString(c));
        }
        if (symbols.isEmpty() || symbols.size() > Board.MAX_SIZE || new HashSet<>(symbols).size() < symbols.size()) {
            throw new IllegalArgumentException(
                    "symbols: " + Wording.quote(characters) + " is not 1 to 25 different characters");
        }
        return new Alphabet(symbols);
    }

    /** This alphabet, but that a 0 is read as its last value and not as a blank. */
    public Alphabet withZeroAsLast() {
        Alphabet other = new Alphabet(symbols);
        other.byByte['0'] = (byte) size();
        return other;
    }

    private void put(String symbol, int value) {
        Span plain = PlainText.of(Span.of(symbol));
        if (plain.length() == 1) {
            byByte[plain.bytes()[0]] = (byte) value;
        } else if (!plain.isAscii()) {
            beyondAscii.put(plain.toString(), value);
        }
    }

    public List<String> symbols() {
        return symbols;
    }

    public int size() {
        return symbols.size();
    }

    /** Whether each value is written as its own digit. */
    public boolean isDigits() {
        return digits && byByte['0'] == Board.BLANK;
    }

    /** The value of a byte that is a cell by itself, 0 for a blank, or {@link #NO_CELL}. */
    public int valueOf(byte c) {
        return byByte[c & 0xff];
    }

    /** The value of a token, 0 for a blank, or {@link #NO_CELL}. */
    int valueOf(byte[] bytes, int from, int to) {
        if (to - from == 1) {
            return valueOf(bytes[from]);
        }
        if (bytes.length > from && bytes[from] < 0 && to > from) {
            return beyondAscii.getOrDefault(new String(bytes, from, to - from, UTF_8), NO_CELL);
        }
        int number = spelledNumber(bytes, from, to);
        if (number == -1) {
            return Board.BLANK;
        }
        if (number < 10) {
            return number < 0 ? NO_CELL : byByte['0' + number];
        }
        int value = symbols.get(0).equals("1") ? number : symbols.get(0).equals("0") ? number + 1 : NO_CELL;
        return value <= size() ? value : NO_CELL;
    }

    /** Whether a word of several characters is one cell on some board: {@code 12}, {@code 5.0} or {@code None}. */
    static boolean isSpelledOut(byte[] bytes, int from, int to) {
        if (to - from > 2 && isDigit(bytes[from]) && isDigit(bytes[from + 1]) && isDigit(bytes[from + 2])) {
            return false; // 007 and 0012 are runs of cells
        }
        return spelledNumber(bytes, from, to) >= -1;
    }

    static boolean isDigit(byte c) {
        return c >= '0' && c <= '9';
    }

    /** The exact value of {@code 12}, {@code 7.} or {@code 7.0e+00} up to 25; −1 for a blank; else less. */
    private static int spelledNumber(byte[] bytes, int from, int to) {
        int at = from;
        int whole = 0;
        for (; at < to && at < from + 2 && isDigit(bytes[at]); at++) {
            whole = 10 * whole + bytes[at] - '0';
        }
        int afterZeros = at > from && at < to && bytes[at] == '.' ? at + 1 : at;
        while (afterZeros > at && afterZeros < to && bytes[afterZeros] == '0') {
            afterZeros++;
        }
        if (at > from && afterZeros == to) {
            return whole <= Board.MAX_SIZE && to - from <= 40 ? whole : Integer.MIN_VALUE;
        }
        boolean exponent = to - from > 4 && (bytes[to - 4] | ' ') == 'e';
        boolean word = at == from && (to == from || "nN<-".indexOf(bytes[from]) >= 0);
        return exponent || word ? parsedNumber(new String(bytes, from, to - from, UTF_8)) : Integer.MIN_VALUE;
    }

    private static int parsedNumber(String token) {
        if (token.length() <= 6 && BLANK_WORDS.contains(token.toLowerCase(Locale.ROOT))) {
            return -1;
        }
        if (!NUMBER.matcher(token).matches()) {
            return Integer.MIN_VALUE;
        }
        BigDecimal number = new BigDecimal(token);
        int whole = number.intValue();
        boolean exact = number.compareTo(BigDecimal.valueOf(whole)) == 0;
        return exact && whole <= Board.MAX_SIZE && (whole != 0 || token.charAt(0) != '-') ? whole : Integer.MIN_VALUE;
    }
}
