package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns lines into rows, and the frames, empty lines and titles between them into gaps. */
final class RowScanner {
    /** Room for a wrapped 25×25 board; a bracket that is open for longer was never a list. */
    private static final int LONGEST_WRAPPED = 16 * 1024;

    private final Prose prose;
    private final int size;
    private final List<Row> rows = new ArrayList<>();
    private boolean beforeFirstRow = true;
    private int nextNumber = -1;
    private int gap;
    private long lastLine;

    /** The start of a list that a later line closes. */
    private @Nullable Line wrapped;

    RowScanner(Prose prose, int size) {
        this.prose = prose;
        this.size = size;
    }

    /** The rows that these lines complete. */
    List<Row> scan(List<Line> lines, boolean last) {
        lines.forEach(this::accept);
        if (last && wrapped != null) {
            classify(wrapped);
            wrapped = null;
        }
        List<Row> found = List.copyOf(rows);
        rows.clear();
        return found;
    }

    private void accept(Line line) {
        lastLine = line.number();
        if (line.isComment()) {
            widenGap(2 * Row.FRAME);
            return;
        }
        Line joined = new Line(line.number(), Literals.plain(line.text()));
        if (wrapped != null) {
            long start = Tokens.words(wrapped.text()).isEmpty() ? line.number() : wrapped.number();
            joined = new Line(start, wrapped.text() + " " + joined.text());
        }
        String text = joined.text();
        int open = Literals.openList(text);
        boolean goesOn = open >= 0
                && text.length() < LONGEST_WRAPPED
                && (wrapped != null
                        || Tokens.words(text).isEmpty()
                        || Tokens.words(text.substring(open)).stream().anyMatch(prose::isCells));
        wrapped = goesOn ? joined : null;
        if (!goesOn) {
            classify(joined);
        }
    }

    private void classify(Line line) {
        String text = line.text();
        if (Tokens.words(text).isEmpty()) {
            List<String> fields = Tokens.split(text);
            if (fields.size() >= Math.max(size - 1, 4)) {
                add(line, fields);
            } else {
                widenGap(Tokens.trim(text).isEmpty() ? Row.EMPTY_LINE : Row.FRAME);
            }
        } else if (!(prose.isCells(text) || prose.holdsCells(text)) || prose.isRuler(text, size)) {
            widenGap(prose.isDrawn(text) ? Row.FRAME : Row.TITLE);
        } else if (isNumberOfPuzzle(text)) {
            widenGap(Row.TITLE);
        } else {
            Literals.rows(text, prose).forEach(tokens -> add(line, tokens));
            beforeFirstRow = false;
            widenGap(text.contains("]]") || text.contains("}}") ? Row.EMPTY_LINE : 0);
        }
    }

    /** A lone number is a title before the first row, and after an empty line if it counts on from that one. */
    private boolean isNumberOfPuzzle(String text) {
        if (!Prose.isLoneNumber(text, Math.min(size - 1, 6))) {
            return false;
        }
        int number = Integer.parseInt(text.replaceAll("\\D", ""));
        boolean title = beforeFirstRow || (gap >= Row.EMPTY_LINE && number == nextNumber);
        nextNumber = title ? number + 1 : nextNumber;
        return title;
    }

    private void add(Line line, List<String> tokens) {
        // A whole board on one line stands apart from the rows around it.
        int apart = tokens.size() > Tokens.WIDEST_ROW ? Row.TITLE : 0;
        rows.add(new Row(line.number(), lastLine, tokens, Math.max(gap, apart)));
        gap = apart;
    }

    private void widenGap(int weight) {
        gap = Math.min(gap + weight, Row.TITLE);
    }
}
