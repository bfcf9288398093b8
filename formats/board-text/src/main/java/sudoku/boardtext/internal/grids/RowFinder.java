package sudoku.boardtext.internal.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.SkipGuard.OpenRun;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Brackets;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.BoxShape;

/** Turns the lines of one block into rows, and the frames, empty lines and titles between them into gaps. */
final class RowFinder {
    /** Room for a wrapped 25×25 board; a bracket that is open for longer was never a list. */
    private static final int LONGEST_WRAPPED = 16 * 1024;

    /** A number of more digits is likelier a row that lost a cell. */
    private static final Pattern NUMBER = Pattern.compile(" *[(\\[]?(\\d{1,6})[.:)\\]]? *");

    private final Block block;
    private final CellScanner scanner;
    private final SkipGuard guard;
    private final int size;
    private final List<Row> rows;
    private final boolean boxesAreSet;

    /** The lone numbers since the last row. */
    private final List<Integer> numbers = new ArrayList<>();

    private int gap = Row.EMPTY_LINE;
    private int lastNumber = -2;
    private int numberBefore;

    private RowFinder(Block block, CellScanner scanner, Notation notation, OpenRun run) {
        this.block = block;
        this.scanner = scanner;
        this.guard = new SkipGuard(scanner, notation, run);
        this.size = notation.size();
        this.boxesAreSet = List.of("--box", "--regions").contains(notation.sizeSetBy());
        this.rows = new ArrayList<>(block.count());
    }

    static List<Row> rowsOf(Block block, CellScanner scanner, Notation notation, OpenRun run) {
        RowFinder finder = new RowFinder(block, scanner, notation, run);
        for (int at = 0; at < block.count(); at++) {
            Span line = block.line(at);
            if (line.length() >= notation.size() && Separators.isPlainRow(line)) {
                finder.addRow(at, at, line);
            } else {
                at = finder.addLine(at);
            }
        }
        return finder.rows;
    }

    /** Returns the last line that it took. */
    private int addLine(int index) {
        Span line = block.line(index);
        if (scanner.isShortTitle(line)) {
            widenGap(Row.TITLE);
            addStray(index, index, line);
            return index;
        }
        if (line.isEmpty() || guard.isComment(line)) {
            widenGap(line.isEmpty() ? Row.EMPTY_LINE : 2 * Row.FRAME);
            return index;
        }
        if (line.startsWith('{') && PuzzleLinks.areIn(line)) {
            addStray(index, index, line); // the solution that a document stores is no grid of its own
            return index;
        }
        Span text = code(index);
        int first = index;
        int last = index;
        while (isOpenList(text, last > index) && last + 1 < block.count()) {
            first = Separators.hasWord(text) ? first : last + 1;
            text = Span.of(text + "\n" + code(++last));
        }
        LineKind kind = hasRowInBrackets(text) ? LineKind.CELLS : scanner.kindOf(text);
        if ((kind == LineKind.CELLS && !isNumberOfGrid(index, text))
                || (kind == LineKind.DASHES && isBesideDashes(index))
                || (kind == LineKind.WORDS && isLabelledEmptyRow(index, text))) {
            addRows(first, last, text);
        } else if (kind == LineKind.WORDS || kind == LineKind.CELLS || last > index) {
            widenGap(Row.TITLE);
            addStray(first, last, last > index ? text : line);
            return last;
        } else {
            widenGap(kind == LineKind.EMPTY && text.length() == line.length() ? Row.EMPTY_LINE : Row.FRAME);
        }
        for (int at = index; at <= last; at++) {
            Span whole = block.line(at);
            Span comment = whole.slice(Markup.commentStart(whole), whole.to());
            if (!comment.isEmpty() || PlainText.hasSignOfAnotherEncoding(whole)) {
                addStray(last, last, comment.isEmpty() ? whole : comment);
            }
        }
        return last;
    }

    private boolean hasRowInBrackets(Span text) {
        return (text.contains('{') || text.contains('['))
                && Brackets.pieces(text, size).stream()
                        .anyMatch(piece -> scanner.width(piece) == size && scanner.kindOf(piece) == LineKind.CELLS);
    }

    /** A line in plain text, without its comment. */
    private Span code(int index) {
        Span line = PlainText.of(block.line(index));
        return Markup.withoutCode(line.slice(line.from(), Markup.commentStart(line)));
    }

    /** Whether the text ends inside a list of cells, or of rows that are yet to come. */
    private boolean isOpenList(Span text, boolean wrapped) {
        int at = text.to() - 1;
        while (at >= text.from() && "[]{}".indexOf(text.bytes()[at]) < 0) {
            at--;
        }
        if (at < text.from() || Brackets.isClosing(text.bytes()[at]) || text.length() > LONGEST_WRAPPED) {
            return false;
        }
        Span inside = text.slice(at, text.to());
        return wrapped
                || !Separators.hasWord(text)
                || inside.trim().toString().equals("[|")
                || (Separators.hasWord(inside) && scanner.kindOf(inside) == LineKind.CELLS);
    }

    /** A number that is shorter than a row is a title, if it follows a gap or, as in a box's shape, is a small one. */
    private boolean isNumberOfGrid(int index, Span text) {
        Matcher number = gap >= Row.EMPTY_LINE && text.length() < Thresholds.FEWEST_CELLS
                ? NUMBER.matcher(text.toString())
                : null;
        if (number == null
                || !number.matches()
                || (index == lastNumber + 1 && text.trim().length() > 2)
                || (!rows.isEmpty() && index + 1 == block.count())
                || scanner.width(text) >= size) {
            return false;
        }
        numberBefore = lastNumber;
        lastNumber = index;
        numbers.add(Integer.parseInt(number.group(1)));
        return true;
    }

    /** Some programs write the rows and columns of a box above a grid. Any but the usual ones must not be skipped. */
    private void refuseOtherBoxes(Span row) {
        int boxRows = numbers.size() < 2 ? 0 : numbers.get(numbers.size() - 2);
        int boxColumns = numbers.get(numbers.size() - 1);
        numbers.clear();
        if (Math.min(boxRows, boxColumns) > 1
                && (long) boxRows * boxColumns == size
                && boxRows != BoxShape.usualFor(size).map(BoxShape::rows).orElse(boxRows)
                && !boxesAreSet
                && scanner.width(row) == size) {
            String cause = ("the numbers %1$s and %2$s above a grid may state its boxes; say how many rows and columns"
                            + " a box has with --box %1$sx%2$s or --box %2$sx%1$s")
                    .formatted(boxRows, boxColumns);
            rows.add(new Row(numberBefore, lastNumber, block.line(lastNumber), Row.TITLE, new Scan.OtherBoxes(cause)));
        }
    }

    /** Words in a table's empty row are a title, unless the empty row on a grid's other side could take its place. */
    private boolean isLabelledEmptyRow(int index, Span text) {
        return (isEmptyRow(index + size) || isEmptyRow(index - size)) && scanner.hasEmptyRow(text);
    }

    private boolean isEmptyRow(int index) {
        Span line = index >= 0 && index < block.count() ? block.line(index) : Span.EMPTY;
        return !Separators.hasWord(line) && scanner.width(line) >= size;
    }

    private boolean isBesideDashes(int index) {
        for (int at = Math.max(index - size, 0); at < Math.min(index + size, block.count()); at++) {
            Span line = block.line(at);
            if (line.contains('-') && scanner.kindOf(PlainText.of(line)) == LineKind.CELLS) {
                return true;
            }
        }
        return false;
    }

    private void addRows(int first, int last, Span text) {
        List<Span> pieces = Brackets.pieces(text, Integer.MAX_VALUE);
        int before = rows.size();
        for (Span piece : pieces) {
            LineKind kind = pieces.size() == 1 ? LineKind.CELLS : scanner.kindOf(piece);
            if (kind == LineKind.CELLS || kind == LineKind.DASHES) {
                addRow(first, last, piece);
            } else if (kind == LineKind.WORDS) {
                addStray(first, last, piece);
            }
        }
        if (rows.size() == before) {
            addRow(first, last, text);
        }
        String end = text.contains(']') || text.contains('}') ? text.toString() : "";
        widenGap(end.contains("]]") || end.contains("}}") ? Row.EMPTY_LINE : 0);
    }

    private void addRow(int first, int last, Span text) {
        if (!numbers.isEmpty()) {
            refuseOtherBoxes(text);
        }
        // A whole board on one line stands apart from the rows around it.
        int widest = Math.max(Thresholds.WIDEST_ROW, size * size / 2);
        boolean whole = text.length() > widest && Separators.hasWord(text) && scanner.width(text) > widest;

        rows.add(new Row(first, last, text, whole ? Row.TITLE : gap, null));
        gap = whole ? Row.TITLE : 0;
        guard.endRun();
    }

    private void addStray(int first, int last, Span text) {
        Scan objection = guard.objection(text);
        if (objection != null) {
            rows.add(new Row(first, last, text, Row.TITLE, objection));
            gap = Row.TITLE;
        }
    }

    private void widenGap(int weight) {
        gap = Math.min(gap + weight, Row.TITLE);
    }
}
