package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the rows in text that may be source code: brackets end a row, and declarations and comments are no cells. */
final class Literals {
    /** A spreadsheet's {@code #N/A} or {@code #REF!} is damage and no comment, as is a # for a board's first cell. */
    private static final Pattern COMMENT = Pattern.compile(
            "(#(?!N/A|[A-Z/0]{3,5}[!?]|(?:[0-4.]{15}|[\\d._]{35}|[\\d._]{80}|[\\w.]{143}|[\\w.]{255}|[\\w.]{624})(?![\\w.]))|//).*");

    private static final Pattern ASSIGNED_STRINGS =
            Pattern.compile("=[^=\"'\\[{]{0,30}(?:(?:\\[] ?)?[\\[{]|(?:of|asList)\\()\\s*+[\"']");
    private static final Pattern BETWEEN_BOARDS =
            Pattern.compile("(?<=[^\"'\\s,]{15}[\"']),(?=\\s*+[\"'][^\"'\\s,]{15})");

    private static final Pattern NUMPY_SCALAR = Pattern.compile("np\\.(?:u?int|float)\\d+\\(([^()]{1,40})\\)");
    private static final Pattern SUBSCRIPTS = Pattern.compile("(?<=[\\w\\]])\\[\\d{0,2}]");
    private static final Pattern ROW_END = Pattern.compile("[\\[\\]{}()\n]");

    private Literals() {}

    static String withoutComment(String line) {
        return line.contains("#") || line.contains("//") ? COMMENT.matcher(line).replaceAll("") : line;
    }

    /** Without a comment or NumPy's {@code .reshape(9, 9)}, and with its {@code np.int64(5)} as {@code 5}. */
    static String plain(String line) {
        String text = withoutComment(line);
        text = text.contains(".reshape") ? text.replaceAll("\\.reshape\\([-\\d(), ]{1,12}\\)", "") : text;
        return text.contains("np.") ? NUMPY_SCALAR.matcher(text).replaceAll("$1") : text;
    }

    /** The line cut between the boards of a list such as {@code boards = ["…", "…"]}, in which two are no pair. */
    static List<Line> elements(Line line) {
        if (line.text().indexOf('=') < 0
                || !ASSIGNED_STRINGS.matcher(line.text()).find()
                || line.isComment()) {
            return List.of(line);
        }
        return BETWEEN_BOARDS
                .splitAsStream(withoutComment(line.text()))
                .map(element -> new Line(line.number(), element))
                .toList();
    }

    /** The rows of tokens in one line or field. Without brackets and line breaks, that is one row. */
    static List<List<String>> rows(String line, Prose prose) {
        String text = plain(line);
        if (!ROW_END.matcher(text).find()) {
            return List.of(Tokens.split(text));
        }
        boolean bracketed = text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
        text = SUBSCRIPTS.matcher(text).replaceAll("");
        if (text.startsWith("[") && text.endsWith("]")) {
            text = text.replace('\n', ' '); // inside a list, a line break only wraps
        }
        if (bracketed && text.contains(";") && Tokens.words(text).size() > 2 * text.split(";", -1).length) {
            text = text.replace(';', '\n'); // a matrix, as MATLAB writes one
        }
        List<List<String>> rows = new ArrayList<>();
        for (String piece : ROW_END.split(text, -1)) {
            List<String> row = Tokens.split(bracketed ? withoutLastComma(piece) : piece);
            if (prose.isCells(piece) || (row.size() > 1 && row.stream().allMatch(String::isEmpty))) {
                rows.add(row);
            }
        }
        return rows.isEmpty() ? List.of(Tokens.split(text)) : rows;
    }

    /** Where a list opens that goes on in the next line, or −1. */
    static int openList(String text) {
        int open = Math.max(text.lastIndexOf('['), text.lastIndexOf('{'));
        return open > Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) ? open : -1;
    }

    /** Whether a line that is no quoted record ends inside a long list of separated cells. */
    static boolean opensListOfCells(String text) {
        int open = openList(text);
        return open >= 0
                && text.lastIndexOf('"', open) < 0
                && Tokens.words(text.substring(open)).size() > 12;
    }

    private static String withoutLastComma(String piece) {
        String text = piece.strip();
        return text.endsWith(",") ? text.substring(0, text.length() - 1) : text;
    }
}
