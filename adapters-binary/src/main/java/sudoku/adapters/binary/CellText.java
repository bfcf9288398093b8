package sudoku.adapters.binary;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;

/**
 * A cell as a field of CSV. Immutable.
 *
 * @param showsFormulas whether a formula with no value is written out, so that it cannot pass for a blank
 */
record CellText(boolean showsFormulas) {
    /** A spreadsheet keeps 15 digits, so a longer number has lost some. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final double ROUNDED_FROM = 1e15;
    private static final double TINY = 1e-9;

    /** How a workbook writes a control character, such as {@code _x000D_} for CR. */
    private static final Pattern ESCAPE = Pattern.compile("_x(00\\p{XDigit}{2})_");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    String field(Row row, int column) {
        if (!row.hasCell(column)) {
            return "";
        }
        Cell cell = row.getCell(column);
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return number(number.doubleValue());
        }
        if (value instanceof Boolean truth) {
            return truth ? "TRUE" : "FALSE";
        }
        String text = cell.getRawValue() == null ? "" : cell.getRawValue();
        return quoted(text.isEmpty() && showsFormulas && cell.getFormula() != null ? "=" + cell.getFormula() : text);
    }

    private static String number(double number) {
        double magnitude = Math.abs(number);
        if (magnitude >= ROUNDED_FROM || (magnitude < TINY && magnitude > 0)) {
            return String.format(Locale.ROOT, "%.5E", number);
        }
        return number == (long) number
                ? Long.toString((long) number)
                : new BigDecimal(number, DIGITS).stripTrailingZeros().toPlainString();
    }

    private static String quoted(String text) {
        if (isPlain(text)) {
            return text;
        }
        String unescaped = ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        String line = LINE_BREAK.matcher(unescaped).replaceAll("\u2028");
        boolean needsQuotes = line.contains(",") || line.contains("\"") || line.contains("\u2028");
        return needsQuotes ? '"' + line.replace("\"", "\"\"") + '"' : line;
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == ',' || c == '"' || c == '_') {
                return false;
            }
        }
        return true;
    }
}
