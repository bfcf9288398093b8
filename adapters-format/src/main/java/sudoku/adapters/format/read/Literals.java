package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the rows in text that may be source code: brackets end a row, and declarations and comments are no cells. */
final class Literals {
    private static final Pattern COMMENT = Pattern.compile("(#|//).*");
    private static final Pattern NUMPY_SCALAR = Pattern.compile("np\\.(?:u?int|float)\\d+\\(([^()]{1,40})\\)");
    private static final Pattern SUBSCRIPTS = Pattern.compile("(?<=[\\w\\]])\\[\\d{0,2}]");
    private static final Pattern ROW_END = Pattern.compile("[\\[\\]{}()\n]");

    private Literals() {}

    static String withoutComment(String line) {
        return line.contains("#") || line.contains("//") ? COMMENT.matcher(line).replaceAll("") : line;
    }

    /** The rows of tokens in one line or field. Without brackets and line breaks, that is one row. */
    static List<List<String>> rows(String line, Prose prose) {
        String text = withoutComment(line);
        if (!ROW_END.matcher(text).find()) {
            return List.of(Tokens.split(text));
        }
        boolean bracketed = text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
        text = SUBSCRIPTS.matcher(NUMPY_SCALAR.matcher(text).replaceAll("$1")).replaceAll("");
        List<List<String>> rows = new ArrayList<>();
        for (String piece : ROW_END.split(text, -1)) {
            List<String> row = Tokens.split(bracketed ? withoutLastComma(piece) : piece);
            if (prose.isCells(piece) || (row.size() > 1 && row.stream().allMatch(String::isEmpty))) {
                rows.add(row);
            }
        }
        return rows.isEmpty() ? List.of(Tokens.split(text)) : rows;
    }

    /** Whether the last bracket opens a list, so that a row goes on in the next line. */
    static boolean endsOpen(String text) {
        return Math.max(text.lastIndexOf('['), text.lastIndexOf('{'))
                > Math.max(text.lastIndexOf(']'), text.lastIndexOf('}'));
    }

    private static String withoutLastComma(String piece) {
        String text = piece.strip();
        return text.endsWith(",") ? text.substring(0, text.length() - 1) : text;
    }
}
