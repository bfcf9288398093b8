package sudoku.boardtext.internal.records;

import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Span;

/** Cuts records into fields. Quoting is CSV's, but a stray quote is text and never swallows a record. Immutable. */
public final class FieldSplitter {
    /** The last of so many fields takes the rest of its record, which keeps the memory flat. */
    private static final int MOST_FIELDS = 4096;

    /** The lines at hand end inside a quoted field. */
    static final int UNDECIDED = -1;

    private final char delimiter;

    public FieldSplitter(char delimiter) {
        this.delimiter = delimiter;
    }

    /** The names of a header. NumPy writes one as a comment. */
    public List<FieldName> names(Span line) {
        boolean commented = line.length() > 2 && line.startsWith('#') && line.bytes()[line.from() + 1] == ' ';
        List<Span> fields = new ArrayList<>();
        split(commented ? line.slice(line.from() + 2, line.to()) : line, fields);
        List<FieldName> names = new ArrayList<>();
        for (Span field : fields) {
            names.add(FieldName.of(field.toString()));
        }
        return names;
    }

    /** Adds the fields of a record, without the quotes around them. A doubled quote stays doubled. */
    void split(Span line, List<Span> fields) {
        if (delimiter == Table.WORDS) {
            splitWords(line, fields);
            return;
        }
        Span record = withoutFrame(line);
        for (int start = record.from(); start <= record.to(); ) {
            int open = skipSpaces(record, start);
            int close = closingQuote(record, open);
            boolean quoted = close > 0 && close < record.to();
            int end = record.indexOf(delimiter, quoted ? close : start);
            if (fields.size() == MOST_FIELDS) {
                fields.add(record.slice(start, record.to()));
                return;
            }
            fields.add(quoted ? record.slice(open + 1, close) : record.slice(start, end));
            start = end + 1;
        }
    }

    /** How many lines the record at an index spans, or {@link #UNDECIDED}. */
    int span(Block block, int first, CellScanner scanner) {
        Span line = block.line(first);
        if (delimiter == Table.WORDS || line.count('"') % 2 == 0 || !endsInQuotes(line, line.from())) {
            return 1;
        }
        for (int last = first + 1; last < block.count(); last++) {
            Span next = block.line(last);
            int close = quoteAfter(next, next.from());
            if (close < 0 || (!next.contains('"') && isRecord(next, line.count(delimiter), scanner))) {
                return 1;
            }
            if (close < next.to() && !endsInQuotes(next, next.indexOf(delimiter, close) + 1)) {
                return last - first + 1;
            }
        }
        return UNDECIDED;
    }

    private boolean isRecord(Span line, int delimiters, CellScanner scanner) {
        if (line.count(delimiter) != delimiters || delimiters == 0) {
            return false;
        }
        List<Span> fields = new ArrayList<>();
        split(line, fields);
        return fields.stream().anyMatch(field -> !field.startsWith(' ') && scanner.scanWhole(field) != null);
    }

    private boolean endsInQuotes(Span text, int from) {
        for (int start = from; start < text.to(); ) {
            int close = closingQuote(text, skipSpaces(text, start));
            if (close == text.to()) {
                return true;
            }
            start = text.indexOf(delimiter, Math.max(close, start)) + 1;
        }
        return false;
    }

    /** Where the field that opens with a quote here closes: the text's end if not yet, −1 if it is not quoted. */
    private int closingQuote(Span text, int open) {
        return open < text.to() && text.bytes()[open] == '"' ? quoteAfter(text, open + 1) : -1;
    }

    private int quoteAfter(Span text, int from) {
        int quote = text.indexOf('"', from);
        while (quote + 1 < text.to() && text.bytes()[quote + 1] == '"') {
            quote = text.indexOf('"', quote + 2);
        }
        int after = skipSpaces(text, Math.min(quote + 1, text.to()));
        return after == text.to() || text.bytes()[after] == delimiter ? quote : -1;
    }

    /** A Markdown table has a bar at each end. */
    private Span withoutFrame(Span line) {
        Span text = delimiter == '|' ? line.trim() : Span.EMPTY;
        boolean framed = text.length() > 1 && text.startsWith('|') && text.endsWith('|');
        return framed ? text.slice(text.from() + 1, text.to() - 1) : line;
    }

    private static void splitWords(Span line, List<Span> fields) {
        int start = line.from();
        for (int at = start; at <= line.to(); at++) {
            if (at == line.to() || (partsWords(line.bytes()[at]) && fields.size() < MOST_FIELDS)) {
                if (at > start) {
                    fields.add(line.slice(start, at));
                }
                start = at + 1;
            }
        }
    }

    private static boolean partsWords(byte c) {
        return switch (c) {
            case ' ', '\t', ',', ';', ':', '|', '"', '\'' -> true;
            default -> false;
        };
    }

    private static int skipSpaces(Span text, int from) {
        int at = from;
        while (at < text.to() && text.bytes()[at] == ' ') {
            at++;
        }
        return at;
    }
}
