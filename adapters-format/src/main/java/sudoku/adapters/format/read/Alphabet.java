package sudoku.adapters.format.read;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.domain.Board;

/** The symbols of one input, and the one place where a token becomes a cell. Immutable. */
final class Alphabet {
    static final int NO_CELL = -1;

    private static final String USUAL = "123456789ABCDEFGHIJKLMNOP";
    private static final String BLANKS = "0._xX*?";
    private static final Set<String> BLANK_WORDS = Set.of("", "null", "none", "nan", "np.nan", "na", "<na>");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,40}(\\.\\d{0,40})?([eE][+-]?\\d{1,2})?");

    /** Accepts what any usual alphabet does, for a look at an input whose own is not yet known. */
    static final Alphabet ANY = new Alphabet(Tokens.characters(USUAL));

    static final Alphabet A_TO_P = new Alphabet(Tokens.characters("ABCDEFGHIJKLMNOP"));
    static final Alphabet ZERO_TO_F = new Alphabet(Tokens.characters("0123456789ABCDEF"));

    private static final List<Alphabet> NUMBERS = IntStream.rangeClosed(1, Board.MAX_SIZE)
            .mapToObj(n -> new Alphabet(
                    IntStream.rangeClosed(1, n).mapToObj(Integer::toString).toList()))
            .toList();

    final List<String> symbols;

    /** The value of each byte, or {@link #NO_CELL}. */
    private final byte[] byByte = new byte[256];

    private Alphabet(List<String> symbols) {
        this.symbols = List.copyOf(symbols);
        Arrays.fill(byByte, (byte) NO_CELL);
        for (String blank : Tokens.characters(BLANKS)) {
            put(blank, Board.BLANK);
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

    private void put(String symbol, int value) {
        if (symbol.length() == 1 && symbol.charAt(0) < 128) {
            byByte[symbol.charAt(0)] = (byte) value;
        }
    }

    /** The user's own symbols. */
    static Alphabet of(String characters) {
        List<String> symbols = Tokens.characters(characters);
        if (symbols.isEmpty()
                || symbols.size() > Board.MAX_SIZE
                || Set.copyOf(symbols).size() < symbols.size()) {
            throw new InputException("symbols: " + Tokens.quote(characters) + " is not 1 to 25 different characters");
        }
        for (String symbol : symbols) {
            int c = symbol.codePointAt(0);
            if (Tokens.isSeparator(c) || c == '#' || c == '+' || Character.isISOControl(c)) {
                throw new InputException("symbols: '" + symbol + "' cannot be one, as it stands between cells");
            }
        }
        return new Alphabet(symbols);
    }

    /** The alphabet in which a sample of boards of one size is written. */
    static Alphabet choose(int size, List<String> tokens) {
        if (size <= 9) {
            return NUMBERS.get(size - 1);
        }
        long digits = count(tokens, "123456789");
        long letters = count(tokens, "ABCDEFGHIJKLMNOPabcdefghijklmnop");
        long numbers = tokens.stream().filter(token -> token.length() > 1).count();
        boolean zero = tokens.contains("0");
        // Majorities, so that one damaged cell does not change how all the others are read.
        if (letters <= numbers && (numbers > 0 || !zero || count(tokens, "._") == 0)) {
            return NUMBERS.get(size - 1);
        }
        if (size == 16 && 10 * digits < letters && (!zero || count(tokens, "GHIJKLMNOPghijklmnop") > 0)) {
            return A_TO_P;
        }
        if (size == 16 && zero && count(tokens, "Gg") == 0) {
            return ZERO_TO_F;
        }
        return new Alphabet(Tokens.characters(USUAL.substring(0, size)));
    }

    private static long count(List<String> tokens, String characters) {
        return tokens.stream()
                .filter(token -> token.length() == 1 && characters.contains(token))
                .count();
    }

    int size() {
        return symbols.size();
    }

    /** The value of a byte that is a cell by itself, 0 for a blank, or {@link #NO_CELL}. */
    int valueOfByte(byte c) {
        return byByte[c & 0xff];
    }

    /** The value of a token, 0 for a blank, or {@link #NO_CELL}. */
    int valueOf(String token) {
        if (token.length() == 1 && token.charAt(0) < 128) {
            return byByte[token.charAt(0)];
        }
        if (symbols.contains(token)) {
            return symbols.indexOf(token) + 1;
        }
        if (token.length() == 1 && token.charAt(0) >= '！' && token.charAt(0) <= '～') {
            return byByte[token.charAt(0) - '！' + '!']; // full-width, as East Asian keyboards type
        }
        if (isBlankWord(token)) {
            return Board.BLANK;
        }
        int number = wholeNumber(token);
        if (number < 10) {
            return number < 0 ? NO_CELL : byByte['0' + number];
        }
        return number <= size() && symbols.get(0).equals("1") ? number : NO_CELL;
    }

    /** Whether a word of several characters is one cell on some board: {@code 12}, {@code 5.0} or {@code None}. */
    static boolean isSpeltOut(String word) {
        // 007 and 0012 are runs of cells.
        boolean run = word.length() > 2 && word.indexOf('.') < 0 && word.indexOf('+') < 0;
        return isBlankWord(word) || (!run && wholeNumber(word) >= 0);
    }

    private static boolean isBlankWord(String word) {
        return word.length() <= 6 && BLANK_WORDS.contains(word.toLowerCase(Locale.ROOT));
    }

    /** The exact value of {@code 7}, {@code 7.} or {@code 7.0e+00}, if it is whole and at most 25. */
    private static int wholeNumber(String token) {
        if (!NUMBER.matcher(token).matches()) {
            return NO_CELL;
        }
        BigDecimal number = new BigDecimal(token);
        int whole = number.intValue();
        boolean exact = number.compareTo(BigDecimal.valueOf(whole)) == 0;
        return exact && whole <= Board.MAX_SIZE ? whole : NO_CELL;
    }
}
