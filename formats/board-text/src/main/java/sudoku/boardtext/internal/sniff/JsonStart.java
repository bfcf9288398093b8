package sudoku.boardtext.internal.sniff;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;

/** Tells JSON from the array literals, printed arrays and titles that start with a bracket too. */
final class JsonStart {
    private JsonStart() {}

    /** Whether the head is JSON, perhaps below comments, titles or a Markdown fence. If so, those lines are taken. */
    static boolean skipTo(Lines lines, Options options) {
        Span head = lines.head();
        if (!head.contains('{') && !head.contains('[')) {
            return false;
        }
        CellScanner scanner = new CellScanner(options.likeliestNotation());
        SkipGuard guard = new SkipGuard(scanner, options.likeliestNotation(), OpenRun.NONE);
        Block block = lines.atHand(SkipGuard.LONGEST_RUN);
        boolean titled = false;
        int quotes = 0;
        int at = 0;
        for (; at < block.count() && !opens(block.line(at)); at++) {
            Span line = block.line(at).trim();
            if (!line.isEmpty() && !line.startsWith('#')) {
                if (scanner.kindOf(PlainText.of(line)) == LineKind.CELLS || guard.objection(line) != null) {
                    return false;
                }
                titled |= !line.startsWith('/');
            }
            quotes += block.line(at).startsWith('#') ? 0 : block.line(at).count('"');
        }
        if (quotes % 2 == 1) {
            return false; // the bracket stands in a quoted field of a table
        }
        int from = at == 0 ? 0 : block.line(at - 1).to();
        boolean json = (options.format().equals("json") && opens(head.slice(from, head.to())))
                || isJson(
                        PlainText.of(head.slice(from, Math.min(head.to(), from + Lines.HEAD_BYTES)))
                                .toString()
                                .strip(),
                        titled,
                        scanner);
        if (json && at > 0) {
            lines.take(block, at);
        }
        return json;
    }

    private static boolean opens(Span line) {
        Span text = line.trim();
        return text.startsWith('{') || text.startsWith('[');
    }

    /** Below a title, rows of numbers are read as well by the grids' framer, which also takes further titles. */
    private static boolean isJson(String text, boolean titled, CellScanner scanner) {
        if (Patterns.OBJECT.matcher(text).lookingAt()) {
            return true;
        }
        if (titled || !text.startsWith("[")) {
            return Patterns.LIST_OF_BOARDS.matcher(text).lookingAt();
        }
        Matcher flat = Patterns.FLAT_LIST.matcher(text);
        if (flat.lookingAt()
                && scanner.width(Span.of(flat.group())) <= Thresholds.WIDEST_ROW
                && !text.matches("(?s)\\[\\s*[\"'][^\"']{15}.*")) {
            return false; // a title, or a row on a line of its own
        }
        return !Patterns.NOT_JSON
                .matcher(Patterns.TEXT.matcher(text).replaceAll("\""))
                .find();
    }

    /** In a class of their own, so that a plain board does not wait for them to compile. */
    private static final class Patterns {
        /** A brace with a key after it, or with nothing; Java's {@code {'5', '3'}} has none. */
        static final Pattern OBJECT = Pattern.compile("[\\[\\s]*+\\{\\s*+(?:}|[\"'][^\r\n\"']*+[\"']\\s*+(?![,}\\s]))");

        static final Pattern LIST_OF_BOARDS = Pattern.compile("\\[\\s*+[\"'][^\"']{28}");
        static final Pattern FLAT_LIST = Pattern.compile("\\[[^\\[\\]{\r\n]*+]");

        /** Strings and comments, in which anything may stand. */
        static final Pattern TEXT = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|'[^']*+'?|(?:#|//).*+");

        static final Pattern NOT_JSON = Pattern.compile(String.join(
                "|",
                "None|nan|\\(", // Python's rows
                "\\d\\.[^\\d]", // NumPy's 5.
                "[\\d\"][ \t]++[-\\d\"]", // no comma between cells
                "\\d\\s++\\d",
                "^[\\[\\s]*+[.*?_xX]", // a bare blank
                "[\\[,]\\s*+0\\d", // a bare row
                "][ \t\r]*+\n\\s*+[A-Za-z]")); // a title between boards
    }
}
