package sudoku.adapters.format.read;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells titles, headers and notes, which may be skipped, from text that is meant as cells, which never is. */
final class Prose {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T\\d\\d)?");

    private static final Pattern DATE_OR_SIZE = Pattern.compile("\\d\\d?/\\d\\d?/\\d{4}|(\\d\\d?)x\\1");
    private static final Pattern LONE_NUMBER = Pattern.compile(" *[(\\[]?(\\d+\\.?)[:)\\]]?\\s?+ *");

    private static final Pattern ROW_LABEL = Pattern.compile("(?i)[a-z]|r(ow)? ?\\d{0,2}");

    /** A row of the smallest board with letters, less a lost cell. Shorter runs of letters are usually words. */
    private static final int LETTER_RUN = 11;

    /** Rows and boards that may have letters. A row of 12 is left out: it is as likely a short hash. */
    private static final List<Integer> LETTERED_SHAPES = List.of(16, 25, 144, 256, 625);

    private final Alphabet alphabet;
    private final int size;

    Prose(Alphabet alphabet, int size) {
        this.alphabet = alphabet;
        this.size = size;
    }

    /** For a look at an input whose size and alphabet only the options can tell. */
    static Prose before(CheckOptions options) {
        return new Prose(
                options.symbols != null ? options.symbols : Alphabet.ANY,
                options.sizes().get(0));
    }

    /** True if four fifths of the text are cells, or it holds a whole row of them, or it has the shape of one. */
    boolean isCells(String text) {
        if (text.length() <= 10 && DATE_OR_SIZE.matcher(text).matches()) {
            return false;
        }
        List<String> words = Tokens.words(text);
        int cells = 0;
        int others = 0;
        int streak = 0;
        for (String word : words) {
            if (word.length() == 1 ? isCell(word) : Alphabet.isSpeltOut(word)) {
                cells++;
                if (++streak == Math.max(size, 4)) {
                    return true;
                }
            } else {
                int found = cellsIn(word, words);
                cells += found;
                others += word.codePointCount(0, word.length()) - found;
                streak = word.length() == 1 && !Character.isLetter(word.charAt(0)) ? streak : 0; // as in 5 & 3 & 7
            }
        }
        if (cells > 0 && cells >= 4 * others) {
            return true;
        }
        List<String> tokens = Tokens.split(text);
        return hasShapeOfCells(tokens)
                || (words.size() == size && hasShapeOfCells(words))
                || ((tokens.contains("") || tokens.equals(words)) && isRowAfterMargin(tokens));
    }

    /** Whether a sentence has a packed row or board among its words. A row under 9 cells is as likely a number. */
    boolean holdsCells(String text) {
        return Tokens.words(text).stream()
                .anyMatch(word -> (word.length() > Tokens.WIDEST_ROW || (word.length() == size && size >= 9))
                        && Tokens.characters(word).stream().allMatch(this::isCell)
                        && !word.matches("\\p{L}+")
                        && !Draft.isId(word));
    }

    /** Whether there is no letter or digit: a frame, unless it is a row of blanks. */
    boolean isDrawn(String text) {
        return Tokens.characters(text).stream()
                .noneMatch(c -> Character.isLetterOrDigit(c.codePointAt(0)) || alphabet.valueOf(c) > 0);
    }

    /** A ruler of underscores or stars would pass for blanks. */
    boolean isRuler(String text, int cellsOfBlanks) {
        String drawn = String.join("", Tokens.words(text));
        // A lost cell is likelier than a ruler of just that length, but hardly anyone writes blanks as stars.
        return Math.abs(drawn.length() - cellsOfBlanks) > (drawn.startsWith("*") ? 0 : 1)
                && !drawn.isEmpty()
                && drawn.chars().allMatch(c -> c == '_' || c == '*')
                && isDrawn(drawn);
    }

    /** A count or a number of the puzzle, too short for a row. */
    static boolean isLoneNumber(String text, int maxDigits) {
        Matcher number = LONE_NUMBER.matcher(text);
        return number.matches() && number.group(1).length() <= maxDigits;
    }

    private int cellsIn(String word, List<String> words) {
        if (word.length() <= 13 && DATE.matcher(word).matches()) {
            return 0;
        }
        int letters = 0;
        int rest = 0;
        for (String c : Tokens.characters(word)) {
            char first = c.charAt(0);
            if (first >= '0' && first <= '9') {
                rest++;
            } else if (isCell(c)) {
                boolean letter = Character.isLetter(first) && alphabet.valueOf(c) > 0;
                letters += letter ? 1 : 0;
                rest += letter ? 0 : 1;
            }
        }
        return letters > 0 && areLettersCells(word, rest > 0, words) ? letters + rest : rest;
    }

    /** Letters are cells in a long run, beside other cells, or in boxes of one width; never in a Capitalised word. */
    private boolean areLettersCells(String word, boolean mixed, List<String> words) {
        if (word.length() > 2
                && Character.isUpperCase(word.charAt(0))
                && word.substring(1, 3).matches("[a-z]+")) {
            return word.length() > Tokens.WIDEST_ROW;
        }
        long alike = words.stream()
                .limit(6)
                .filter(other -> other.length() == word.length() || other.length() == word.length() + 1)
                .count();
        return mixed || word.length() >= Math.min(LETTER_RUN, alphabet.size() - 1) || alike >= 3;
    }

    /** A digit out of range is still meant as a cell. */
    private boolean isCell(String c) {
        return alphabet.valueOf(c) != Alphabet.NO_CELL || (c.charAt(0) >= '0' && c.charAt(0) <= '9');
    }

    /**
     * Exactly a row or a board of tokens in a notation that this input does not use: {@code 5 - - 7}, one wrong cell
     * of four, or the letters of a larger board.
     */
    private boolean hasShapeOfCells(List<String> tokens) {
        int count = tokens.size();
        if (LETTERED_SHAPES.contains(count) && tokens.stream().allMatch(token -> Alphabet.ANY.valueOf(token) >= 0)) {
            return !String.join("", tokens).matches("[A-Z]?[a-z]{1,24}");
        }
        int root = (int) Math.sqrt(count);
        if (count != size && (root * root != count || root < Math.max(size, 6))) {
            return false;
        }
        List<String> foreign = foreign(tokens);
        return isOneWrongCell(foreign) || (Set.copyOf(foreign).size() == 1 && hasValue(tokens));
    }

    /** Beside its empty cells, a label or one wrong cell may be most of the text of a row. */
    private boolean isRowAfterMargin(List<String> tokens) {
        if (tokens.size() <= size) {
            return false;
        }
        List<String> row = tokens.subList(1, tokens.size());
        List<String> foreign = foreign(row);
        boolean labelled = ROW_LABEL.matcher(tokens.get(0)).matches();
        return (foreign.isEmpty() || isOneWrongCell(foreign))
                && (labelled || (alphabet.valueOf(tokens.get(0)) >= 0 && hasValue(tokens)));
    }

    private List<String> foreign(List<String> tokens) {
        return tokens.stream().filter(token -> alphabet.valueOf(token) < 0).toList();
    }

    private boolean hasValue(List<String> tokens) {
        return tokens.stream().anyMatch(token -> alphabet.valueOf(token) > 0);
    }

    private static boolean isOneWrongCell(List<String> foreign) {
        return foreign.size() == 1
                && foreign.get(0).length() <= 3
                && !foreign.get(0).matches("\\p{L}{2,}");
    }
}
