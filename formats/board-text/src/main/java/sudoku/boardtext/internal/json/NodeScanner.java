package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Fields.Unscanned;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** Reads a JSON value as one board, unless it is a list of them. For one thread. */
final class NodeScanner {
    final CellScanner scanner;
    private final Notation notation;

    NodeScanner(Notation notation) {
        this.notation = notation;
        scanner = new CellScanner(notation);
    }

    /** Whether the elements of an array are boards or records, and not the rows or cells of one board. */
    boolean isList(Node node) {
        if (!node.isArray()) {
            return false;
        }
        int small = 0;
        for (Node element : node.children) {
            if (isMoreThanARow(element)) {
                return true;
            }
            small += isRow(element)
                            && notation.cells() <= Thresholds.WIDEST_ROW
                            && scan(element).isBoard()
                    ? 1
                    : 0;
        }
        return 2 * small > node.children.size(); // a 4×4 board is as short as a row
    }

    /** The same for an array that is still growing, which is asked after each element. */
    boolean isSureList(Node array, Node last) {
        return isMoreThanARow(last) || (array.children.size() == Board.MAX_SIZE + 1 && isList(array));
    }

    private boolean isMoreThanARow(Node node) {
        if (!node.isArray()) {
            return node.isObject()
                    || (node.text.length() > Thresholds.WIDEST_ROW && (notation.freeText() || !isOneRow(node.text)));
        }
        int nested = 0;
        for (Node element : node.children) {
            nested += isRow(element) || element.isObject() ? 1 : 0;
            if (element.text.length() > Thresholds.WIDEST_ROW && isMoreThanARow(element)) {
                return true;
            }
        }
        return 2 * nested > node.children.size() || node.children.size() > Thresholds.WIDEST_ROW;
    }

    private boolean isOneRow(String text) {
        return scanner.width(PlainText.of(Span.of(text))) <= Thresholds.WIDEST_ROW;
    }

    private static boolean isRow(Node node) {
        return node.isArray() || (node.isString() && node.text.length() > 2 && !CellScanner.isOneCell(node.text));
    }

    /** An object or a list. */
    boolean isCollection(Node node) {
        return node.isObject() || isList(node);
    }

    boolean isBoard(Node node) {
        boolean isShort = !node.token.isStructStart() && node.text.length() < Thresholds.FEWEST_CELLS;
        return isShort
                ? node.text.contains("+") && scanner.isBoard(Span.of(node.text))
                : scan(node).isBoard();
    }

    Scan scan(Node node) {
        if (node.line == 0) {
            return read(node, false);
        }
        if (node.scan == null) {
            node.scan = read(node, false);
        }
        return node.scan;
    }

    /** Each scan takes a copy, as a node keeps what one notation has made of it. */
    static Unscanned unscanned(Node node) {
        return (notation, asAttempt) -> new NodeScanner(notation).read(node.copyAs(null, ""), asAttempt);
    }

    private Scan read(Node node, boolean attempt) {
        if (node.token == JsonToken.VALUE_NULL) {
            return Scan.MISSING;
        }
        if (!node.token.isStructStart()) {
            Span text = Span.of(node.text);
            if (node.token == JsonToken.VALUE_NUMBER_FLOAT && !text.contains('+')) {
                return notABoard(node);
            }
            return attempt ? scanner.scanAttempt(text) : scanner.scan(text);
        }
        if (!isCollection(node)) {
            return readCells(node);
        }
        if (node.isArray() && node.children.size() == 1) {
            return read(node.children.get(0), attempt);
        }
        return containsBoard(node)
                ? new Scan.Refused(Wording.quote(node.toString())
                        + " nests one or several boards; name one with --field or --puzzle-field")
                : notABoard(node);
    }

    private boolean containsBoard(Node node) {
        if (!isCollection(node)) {
            return isBoard(node);
        }
        return (node.isObject() && areRows(node.children))
                || node.children.stream().anyMatch(this::containsBoard);
    }

    /** Whether members of an object are the rows of a board of any size, of which one may be damaged. */
    boolean areRows(List<Node> members) {
        if (members.size() < Thresholds.SMALLEST_SIZE) {
            return false;
        }
        RowTally rows = new RowTally(members.size());
        for (Node member : members) {
            if (rows.add(widthAsRow(member))) {
                return true;
            }
        }
        return false;
    }

    /** The size of the board that a value could be a row of, or 0. */
    int widthAsRow(Node node) {
        boolean mayBe = isRow(node) && !(node.isArray() && isMoreThanARow(node));
        int width = mayBe && scan(node) instanceof Scan.Damaged damaged ? damaged.cells() : 0;
        boolean fits = width > 0
                && width <= Board.MAX_SIZE
                && scanner.rowsAmongWords(Span.of(node.toString())).containsKey(width);
        return fits ? width : 0;
    }

    private Scan readCells(Node array) {
        int rows = 0;
        for (Node element : array.children) {
            rows += isRow(element) ? 1 : 0;
        }
        List<List<String>> cells = new ArrayList<>();
        for (Node row : 2 * rows > array.children.size() ? array.children : List.of(array)) {
            cells.add(
                    row.isArray()
                            ? tokens(row.children)
                            : row.isString() ? scanner.tokens(PlainText.of(Span.of(row.text))) : tokens(List.of(row)));
        }
        Scan scan = scanner.scanTokens(cells);
        if (scan instanceof Scan.Cells) {
            return scan;
        }
        List<String> tokens = cells.stream().flatMap(List::stream).toList();
        // Tags, scores and the ids of a model's tokens are lists too.
        return 3 * tokens.stream().filter(CellScanner::isOneCell).count() > 2L * tokens.size()
                ? scan
                : notABoard(array);
    }

    private static List<String> tokens(List<Node> cells) {
        List<String> tokens = new ArrayList<>(cells.size());
        for (Node cell : cells) {
            tokens.add(cell.token.isStructStart() ? cell.toString() : cell.text.strip());
        }
        return tokens;
    }

    private static Scan notABoard(Node node) {
        return new Scan.Text(Wording.quote(node.toString()) + " is not a board");
    }
}
