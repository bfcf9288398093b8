package sudoku.boardtext.internal.cells;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.boardtext.internal.text.Span;

/** Tells timings, scores and counters from cells, which are written with the same digits and dots. */
public final class Measurements {
    private Measurements() {}

    /** Whether a word is a decimal fraction, perhaps with its key or unit, and neither a box, a row nor a board. */
    static boolean isFraction(Span word, Alphabet alphabet) {
        if (!word.contains('.') || Words.isOneCell(word, alphabet)) {
            return false;
        }
        String text = word.toString();
        String value = text.substring(text.indexOf('=') + 1);
        boolean twoKindsOfBlank = value.contains("0") && alphabet.valueOf((byte) '0') == 0;
        boolean row = (value.length() == alphabet.size() && !value.endsWith("s"))
                || Patterns.BOX_OR_ROW.matcher(value).matches();
        return Patterns.FRACTION.matcher(value).matches()
                && !Patterns.SMALLEST_BOARD.matcher(value).matches()
                && (twoKindsOfBlank || !row);
    }

    /** Whether n words of n characters are numbers and no grid: they start alike, are round, or clash all over. */
    public static boolean areNumbers(List<String> rows) {
        int size = rows.size();
        if (!rows.stream()
                .allMatch(row ->
                        row.length() == size && Patterns.NUMBER.matcher(row).matches())) {
            return false;
        }
        List<String> columns = IntStream.range(0, size)
                .mapToObj(at ->
                        rows.stream().map(row -> row.substring(at, at + 1)).collect(joining()))
                .toList();
        int digits = values(String.join("", rows)).length();
        int inRows = rows.stream().mapToInt(Measurements::repeats).sum();
        int clashes = inRows + columns.stream().mapToInt(Measurements::repeats).sum();
        boolean wholeRows = inRows == 0 && digits == size * size;
        return rows.stream().allMatch(row -> row.matches("0+|[1-9]\\d*00"))
                || (!wholeRows && (repeats(columns.get(0)) == size - 1 || clashes > Math.max(size, digits / 2)));
    }

    /** Of two words on one line. A log has its date first. */
    static String likelierRow(String first, String second) {
        return repeats(first) < repeats(second) ? first : second;
    }

    private static int repeats(String cells) {
        return values(cells).length() - (int) values(cells).chars().distinct().count();
    }

    private static String values(String cells) {
        return cells.replace("0", "").replace(".", "").replace("_", "");
    }

    /** In a class of their own, so that a plain board does not wait for them. */
    private static final class Patterns {
        /** Any double fits, and no 6×6 board that is nearly whole. Three may be joined, as in min/avg/max. */
        static final Pattern FRACTION = Pattern.compile(
                "(?:[(/]?-?\\d{1,10}\\.\\d{1,20}+(?:[eE]-\\d\\d?)?(?![\\d.-])){1,3}(?:[mnu]?s[a-z]*|%)?[),]?");

        static final Pattern BOX_OR_ROW = Pattern.compile(".{3}|[0-4.]{4}|[0-6.]{6}|[\\d.]{9}");
        static final Pattern SMALLEST_BOARD = Pattern.compile("[-0-4.]{16}");
        static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++){0,3}");
    }
}
