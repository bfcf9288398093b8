package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** How a record is cut into fields. Quoting is CSV's, but a stray quote is text and never swallows a record. */
enum Delimiter {
    COMMA(','),
    SEMICOLON(';'),
    TAB('\t'),
    BAR('|'),
    COLON(':'),
    /** No table: spaces and all of the above part a board from the id or comment beside it. */
    LOOSE(' '),
    /** The whole line is one board, whose cells may be separated. */
    NONE('\n');

    /** The lines so far end inside a quoted field. */
    static final int UNDECIDED = -1;

    private static final String LOOSE_SEPARATORS = " \t,;:|\"'\u00a0";
    private static final Pattern LONG_RUN = Pattern.compile("[0-9.]{16}");

    final char character;

    Delimiter(char character) {
        this.character = character;
    }

    boolean isTable() {
        return this != LOOSE && this != NONE;
    }

    List<String> fields(String record) {
        if (this == NONE) {
            return List.of(record);
        }
        return this == LOOSE ? looseFields(record) : tableFields(withoutFrame(record));
    }

    /** The fields of a record as drafts; none for a comment. */
    List<Draft> drafts(Line record, Prose prose) {
        return record.isComment() ? List.of() : drafts(record.text(), prose);
    }

    List<Draft> drafts(String record, Prose prose) {
        return fields(record).stream().map(field -> Draft.of(field, prose)).toList();
    }

    /** A record as it stands, or the several that it holds if it is a list in source code. */
    List<Line> apart(Line record) {
        return this == NONE ? List.of(record) : Literals.elements(record);
    }

    /** How many lines the record at an index spans, or {@link #UNDECIDED}. */
    int span(List<Line> lines, int from) {
        Line first = lines.get(from);
        if (!isTable() || first.text().indexOf('"') < 0 || first.isComment() || !endsInQuotes(first.text())) {
            return 1;
        }
        for (int last = from + 1; last < lines.size(); last++) {
            String text = lines.get(last).text();
            if (text.indexOf('"') < 0) {
                if (LONG_RUN.matcher(text).find() && delimiters(text) == delimiters(first.text())) {
                    return 1; // a record of its own
                }
            } else if (closingQuote('"' + text, 0) != text.length() + 1) {
                if (closingQuote('"' + text, 0) < 0) {
                    return 1;
                }
                if (!endsInQuotes('"' + text)) {
                    return last - from + 1;
                }
            }
        }
        return UNDECIDED;
    }

    /** Moves whole records from the lines to the result. Unless the input has ended, an open one stays behind. */
    List<Line> takeRecords(List<Line> lines, boolean ended) {
        List<Line> records = new ArrayList<>();
        int from = 0;
        while (from < lines.size()) {
            int span = span(lines, from);
            if (span == UNDECIDED && !ended) {
                break;
            }
            List<Line> parts = lines.subList(from, from + Math.max(span, 1));
            List<String> texts = parts.stream().map(Line::text).toList();
            records.addAll(apart(new Line(parts.get(0).number(), String.join("\n", texts))));
            from += parts.size();
        }
        lines.subList(0, from).clear();
        return records;
    }

    private List<String> tableFields(String record) {
        List<String> fields = new ArrayList<>();
        for (int start = 0; start <= record.length(); ) {
            int open = skipSpaces(record, start);
            int close = closingQuote(record, open);
            boolean quoted = close > 0 && close < record.length();
            int end = endOfField(record, quoted ? close : start);
            fields.add(quoted ? record.substring(open + 1, close).replace("\"\"", "\"") : record.substring(start, end));
            start = end + 1;
        }
        return fields;
    }

    private boolean endsInQuotes(String text) {
        for (int start = 0; start < text.length(); ) {
            int close = closingQuote(text, skipSpaces(text, start));
            if (close == text.length()) {
                return true;
            }
            start = endOfField(text, Math.max(close, start)) + 1;
        }
        return false;
    }

    /** Where the field that opens with a quote here closes: the text's length if not yet, −1 if it is not quoted. */
    private int closingQuote(String text, int open) {
        if (!text.startsWith("\"", open)) {
            return -1;
        }
        int quote = text.indexOf('"', open + 1);
        while (quote >= 0 && text.startsWith("\"\"", quote)) {
            quote = text.indexOf('"', quote + 2);
        }
        if (quote < 0) {
            return text.length();
        }
        int after = skipSpaces(text, quote + 1);
        return after == text.length() || text.charAt(after) == character ? quote : -1;
    }

    private int endOfField(String text, int from) {
        int end = text.indexOf(character, from);
        return end < 0 ? text.length() : end;
    }

    private long delimiters(String text) {
        return text.chars().filter(c -> c == character).count();
    }

    /** A Markdown table has a bar at each end. */
    private String withoutFrame(String record) {
        String text = record.strip();
        boolean framed = this == BAR && text.length() > 1 && text.startsWith("|") && text.endsWith("|");
        return framed ? text.substring(1, text.length() - 1) : record;
    }

    private static int skipSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    /** A comment follows a board. Before one, {@code #} and {@code //} belong to a name such as {@code Daily #2}. */
    private static List<String> looseFields(String record) {
        List<String> fields = looseWords(Literals.withoutComment(record));
        return fields.stream().anyMatch(field -> field.length() > 12)
                ? fields
                : looseWords(record.replace('#', ' ').replace('/', ' '));
    }

    private static List<String> looseWords(String text) {
        return Collections.list(new StringTokenizer(text, LOOSE_SEPARATORS)).stream()
                .map(String::valueOf)
                .toList();
    }
}
