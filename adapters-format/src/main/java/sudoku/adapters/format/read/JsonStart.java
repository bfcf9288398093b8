package sudoku.adapters.format.read;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells JSON from the array literals, printed arrays and titles that start with a bracket too. */
final class JsonStart {
    private JsonStart() {}

    /** Whether a head is JSON, perhaps after comments. */
    static boolean in(String head, CheckOptions options) {
        char first = head.isEmpty() ? '0' : head.charAt(0);
        if (Character.isLetterOrDigit(first) || first == '.') {
            return false;
        }
        Matcher comments = Patterns.COMMENTS.matcher(head);
        String text = head.substring(comments.lookingAt() ? comments.end() : 0);
        if (Patterns.OBJECT.matcher(text).lookingAt()) {
            return true;
        }
        Matcher flat = Patterns.FLAT_LIST.matcher(text);
        if (flat.lookingAt() && Draft.of(flat.group(), Prose.before(options)).cells() <= Tokens.WIDEST_ROW) {
            return false; // a title, or a row on a line of its own
        }
        return text.startsWith("[")
                && !Patterns.NOT_JSON
                        .matcher(Patterns.TEXT.matcher(text).replaceAll("\""))
                        .find();
    }

    /**
     * How many lines of prose, such as a Markdown fence, stand above JSON objects or a list of strings; else 0.
     * Read as text, a puzzle and its answer would come apart, and two boards of a list would pass for such a pair.
     */
    static int titlesAbove(List<Line> lines, CheckOptions options) {
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).text().strip();
            if (text.startsWith("{") || text.startsWith("[")) {
                String rest = lines.stream().skip(i).map(Line::text).collect(Collectors.joining("\n"));
                boolean strings = Patterns.LIST_OF_BOARDS.matcher(rest).lookingAt();
                return strings || Patterns.OBJECT.matcher(rest).lookingAt() ? i : 0;
            }
            Prose prose = Prose.before(options);
            if (!text.startsWith("```") && (prose.isCells(text) || prose.holdsCells(text))) {
                return 0;
            }
        }
        return 0;
    }

    /** In a class of their own, so that a plain board does not wait for them to compile. */
    private static final class Patterns {
        static final Pattern COMMENTS = Pattern.compile("(?:\\s++|(?:#|//)[^\r\n]*+)*+");

        /** A brace with a key after it, or with nothing; Java's {@code {'5', '3'}} has none. */
        static final Pattern OBJECT = Pattern.compile("[\\[\\s]*+\\{\\s*+(?:}|[\"'][^\r\n\"']*+[\"']\\s*+(?![,}\\s]))");

        static final Pattern LIST_OF_BOARDS = Pattern.compile("\\[\\s*+[\"'][^\"']{28}");
        static final Pattern FLAT_LIST = Pattern.compile("\\[[^\\[\\]{\r\n]*+]");

        /** Strings and comments, in which anything may stand. */
        static final Pattern TEXT = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|'[^']*+'?|(?:#|//).*+");

        static final Pattern NOT_JSON = Pattern.compile(String.join(
                "|",
                "None|nan|\\(", // Python
                "\\d\\.[^\\d]", // NumPy's 5.
                "[\\d\"]\\s++[\\d\"]", // no comma between cells
                "^[\\[\\s]*+[.*?_xX]", // a bare blank
                "[\\[,]\\s*+0\\d", // a bare row
                "]\\s*+\n\\s*+[A-Za-z]")); // a title between boards
    }
}
