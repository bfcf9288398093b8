package sudoku.boardtext.internal.cells;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    /** Whether n words of n characters are numbers and no grid: they are round, start alike or repeat digits. */
    public static boolean areNumbers(List<String> rows) {
        if (!rows.stream().allMatch(row -> row.length() == rows.size() && row.matches("\\d++(\\.\\d++){0,3}"))) {
            return false;
        }
        int repeats = rows.stream().mapToInt(Measurements::repeats).sum();
        boolean wholeRows = repeats == 0 && rows.stream().allMatch(row -> row.matches("[1-9]+"));
        String starts = rows.stream().map(row -> row.substring(0, 1)).collect(Collectors.joining());
        boolean alike = repeats(starts) >= rows.size() - 2;
        boolean round = rows.stream().allMatch(row -> row.matches("[1-9]\\d*00"));
        return round || (alike && !wholeRows) || repeats > rows.size();
    }

    /** Of two words on one line. A log has its date first. */
    static String likelierRow(String first, String second) {
        return repeats(first) < repeats(second) ? first : second;
    }

    private static int repeats(String cells) {
        String values = cells.replace("0", "").replace(".", "").replace("_", "");
        return values.length() - (int) values.chars().distinct().count();
    }

    /** In a class of their own, so that a plain board does not wait for them. */
    private static final class Patterns {
        /** Up to three doubles, as in min/avg/max, or an IP address. No 6×6 board that is nearly whole fits. */
        static final Pattern FRACTION = Pattern.compile(
                "(?:[(/]?-?\\d{1,10}\\.\\d{1,20}+(?:[eE]-\\d\\d?)?(?![\\d.-])){1,3}(?:[mnu]?s[a-z]*|%)?[),]?"
                        + "|\\d{1,3}(?:\\.\\d{1,3}){3}");

        static final Pattern BOX_OR_ROW = Pattern.compile(".{3}|[0-4.]{4}|[0-6.]{6}|[\\d.]{9}");
        static final Pattern SMALLEST_BOARD = Pattern.compile("[-0-4.]{16}");
    }
}
