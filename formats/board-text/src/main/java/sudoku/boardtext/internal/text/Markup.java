package sudoku.boardtext.internal.text;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.domain.BoxShape;

/** Takes away what source code, LaTeX, Markdown and logs put among cells, and whose digits are no cells. */
public final class Markup {
    /** White space that shows where markup ended a row, and not a cut or a wrapped line. */
    private static final String ROW_END = "\f";

    private Markup() {}

    /** Where a comment starts, or the line's end. */
    public static int commentStart(Span line) {
        int start = line.indexOf('#', line.from());
        if (start < line.to() && isDamagedCell(line, start)) {
            start = line.to();
        }
        for (int at = line.indexOf('/', line.from()); at + 1 < start; at = line.indexOf('/', at + 1)) {
            if (line.bytes()[at + 1] == '/') {
                return at;
            }
        }
        return start;
    }

    /** A spreadsheet's {@code #N/A} or {@code #REF!}, or a {@code #} in the place of a cell. */
    private static boolean isDamagedCell(Span line, int hash) {
        String text = line.slice(hash, Math.min(hash + 8, line.to())).toString();
        return Patterns.SPREADSHEET_ERROR.matcher(text).lookingAt()
                || (hash > line.from()
                        && line.bytes()[hash - 1] != ' '
                        && Separators.isWholeField(line, hash, hash + 1));
    }

    /** Without subscripts and NumPy's {@code .reshape(9, 9)}, and with its {@code np.int64(5)} as {@code 5}. */
    public static Span withoutCode(Span text) {
        return text.contains('(') || hasSubscript(text)
                ? Span.of(Patterns.CODE.matcher(text.toString()).replaceAll("$1"))
                : text;
    }

    /** Also without commands, tags, emphasis and row labels. A date, a time or a link's query becomes a word. */
    public static Span withoutMarkup(Span text) {
        String plain = withoutCode(text).toString();
        if (text.contains('%')) {
            plain = Patterns.ESCAPE
                    .matcher(plain.replace("%0A", "\n").replace("%2C", ","))
                    .replaceAll(" ");
        }
        if (text.contains('*') || text.contains('(')) {
            plain = Patterns.EMPHASIS.matcher(plain).replaceAll("$1$2$3");
        }
        if (text.contains('\\') || text.contains('<')) {
            plain = Patterns.LINE_BREAK.matcher(plain).replaceAll(ROW_END + "\n");
            plain = Patterns.COMMAND.matcher(plain).replaceAll(" $1 ");
            plain = text.contains('&')
                    ? plain.lines().map(Markup::withBlanks).collect(Collectors.joining("\n"))
                    : plain;
        }
        if (Patterns.SIGN_OF_ROW_LABEL.matcher(plain).find()) {
            plain = Patterns.ROW_LABEL.matcher(plain).replaceAll(" ");
        }
        if (text.contains('-') || text.contains(':') || text.contains('/') || text.contains('?')) {
            plain = Patterns.NO_CELLS.matcher(plain).replaceAll(" word ");
        }
        return Span.of(plain);
    }

    /** Without LaTeX's commands and HTML's tags alone. */
    public static Span withoutCommands(Span text) {
        return Span.of(Patterns.COMMAND.matcher(text.toString()).replaceAll(" $1 "));
    }

    /** A row of a LaTeX table leaves its blanks empty. In a row of another width, an {@code &} may only align. */
    private static String withBlanks(String row) {
        boolean table = BoxShape.usualFor(Span.of(row).count('&') + 1).isPresent();
        return table ? Patterns.EMPTY_CELL.matcher(row).replaceAll(" 0 ") : row;
    }

    /** Whether a text is just a date, a time or a size such as {@code 9x9}. */
    public static boolean isDateOrSize(Span text) {
        return text.length() <= 35
                && Patterns.DATE_OR_SIZE.matcher(text.toString()).matches();
    }

    private static boolean hasSubscript(Span text) {
        for (int at = text.indexOf('[', text.from() + 1); at < text.to(); at = text.indexOf('[', at + 1)) {
            if (text.bytes()[at - 1] == ']' || Character.isLetterOrDigit(text.bytes()[at - 1])) {
                return true;
            }
        }
        return false;
    }

    /** In a class of their own, so that a plain board does not wait for them. Every repeat is bounded. */
    private static final class Patterns {
        static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|[A-Z/0]{3,5}[!?])");
        static final Pattern CODE = Pattern.compile(String.join(
                "|",
                "np\\.(?:u?int|float)\\d{1,2}\\(([^()]{1,40})\\)",
                "\\.reshape\\([-\\d(), ]{1,12}\\)",
                // A longer chain of brackets is a row.
                "(?<!])(?:\\[\\d{0,2}]){2,3}(?!\\[)|(?<=\\w)\\[\\d{0,2}](?!\\[)"));
        static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
        static final Pattern EMPHASIS = Pattern.compile(String.join(
                "|",
                "(?<!\\*)\\*\\*([^*\n]{1,200})\\*\\*(?!\\*)",
                "(?<![^\\s|])\\*(\\w\\w?)\\*(?![^\\s|])",
                "\\((\\w\\w?)\\)"));
        static final Pattern LINE_BREAK =
                Pattern.compile("\\\\\\\\(?:\\[\\w{1,6}])?|\\\\n(?![a-z])|<br ?/?>|</tr>|(?<=&)\\s{0,8}(?=\\\\end)");
        static final Pattern COMMAND = Pattern.compile(String.join(
                "|",
                "\\\\(?:begin|end|cline)\\{[-\\w*]{1,20}}(?:\\{[|clr ]{1,80}})?",
                "\\\\(?:(?:text)?color\\{\\w{1,20}}|[a-zA-Z]{1,20})(?:\\{(\\w\\w?)})?",
                "</?(?:t[dhr]|table|tbody|b|s|strong)(?: [a-z]{1,10}=\"[-a-zA-Z :;]{0,40}\\d{0,2}\"){0,3}>"));
        static final Pattern EMPTY_CELL = Pattern.compile("(?<=^|&) {0,40}(?=&)|(?<=&) {0,40}(?=" + ROW_END + ")");
        static final Pattern SIGN_OF_ROW_LABEL = Pattern.compile("[Rr](?:ow|OW| ?\\d)|\\d\\)|第");
        static final Pattern ROW_LABEL = Pattern.compile(String.join(
                "|",
                "(?m)(?:^ {0,8}[-*] )?\\b(?:[Rr]ow|ROW|[Rr]) ?\\d\\d?\\b"
                        + "(?: ?[:)=]| ?\\.(?![\\d.])|(?= {0,8}(?:[-|]|[a-z]{2}|$)))",
                "\\b(?:[Rr]ow|ROW)(?= \\d)|\\bR\\d\\d?\\b",
                "^ {0,8}\\d\\d?\\)",
                "第.{1,2}行"));

        static final String DATE = "\\d{4}-\\d\\d-\\d\\d|\\d{4}/\\d\\d/\\d\\d|\\d\\d?/\\d\\d?/\\d{4}"
                + "|(?<!\\.)[0-3]\\d\\.[01]\\d\\.20\\d\\d(?!\\.)";
        static final String TIME = "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d{1,9})?(?:Z| ?[-+]\\d\\d:?\\d\\d)?";
        static final String RANGE = "(?<![\\w.|])1-(?:[469]|12|16|25)(?![\\w|]|\\.\\S)";
        static final Pattern NO_CELLS = Pattern.compile("(?=\\d)(?<![-\\d:/])(?:" + DATE + "|(?:\\d\\d/\\w{3}/\\d{4}:)?"
                + TIME + "|" + RANGE + ")(?![-\\d:/])|\\?(?=[a-z]\\w{0,20}=)");
        static final Pattern DATE_OR_SIZE =
                Pattern.compile("(?:" + DATE + ")(?:[T ]" + TIME + ")?|" + TIME + "|(\\d\\d?)x\\1");
    }
}
