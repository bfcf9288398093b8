package sudoku.adapters.binary;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell's stored value as the text that a spreadsheet would export. */
final class CellText {
    /** As many as a spreadsheet shows. With all that it stores, 7/3 would have the 16 characters of a 4×4 board. */
    private static final int FRACTION_DIGITS = 10;

    /** A spreadsheet keeps 15 digits, so a longer number has lost some. */
    private static final double ROUNDED_FROM = 1e15;

    private static final double TINY = 1e-9;
    private static final int LONGEST_NUMBER = 1_000;

    /** How a workbook writes a control character, such as {@code _x000D_} for CR. */
    private static final Pattern ESCAPE = Pattern.compile("_x(00\\p{XDigit}{2})_");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    private CellText() {}

    /** What is no number after all stays as it is. */
    static String ofNumber(String stored) throws Refusal {
        if (stored.length() > LONGEST_NUMBER) {
            throw Refusal.damaged("a number has more than " + LONGEST_NUMBER + " digits");
        }
        try {
            return stored.length() == 1 ? stored : number(new BigDecimal(stored).doubleValue());
        } catch (NumberFormatException e) {
            return stored;
        }
    }

    private static String number(double number) {
        double magnitude = Math.abs(number);
        if (magnitude >= ROUNDED_FROM || (magnitude < TINY && magnitude > 0)) {
            return String.format(Locale.ROOT, "%.5E", number);
        }
        String whole = Long.toString((long) magnitude);
        return number == (long) number
                ? Long.toString((long) number)
                : BigDecimal.valueOf(number)
                        .setScale(Math.max(0, FRACTION_DIGITS - whole.length()), RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    static String ofString(String stored) {
        if (!stored.contains("_x")) {
            return stored;
        }
        return ESCAPE.matcher(stored)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** As a field of CSV, in which U+2028 stands for a line break. */
    static String field(String text) {
        if (isPlain(text)) {
            return text;
        }
        String line = LINE_BREAK.matcher(text).replaceAll("\u2028");
        boolean needsQuotes = line.contains(",") || line.contains("\"") || line.contains("\u2028");
        return needsQuotes ? '"' + line.replace("\"", "\"\"") + '"' : line;
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == ',' || c == '"') {
                return false;
            }
        }
        return true;
    }
}
