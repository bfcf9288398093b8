package sudoku.boardtext.internal.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.LineKind;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Fields.Unscanned;
import sudoku.boardtext.internal.dialect.RuleKey;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;

/** Reads a JSON value as one board, unless it is a list of them. For one thread. */
final class NodeScanner {
    private static final Scan DOCUMENT = new Scan.Refused("a variant's document is read only in a puzzle's field");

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
        int whole = 0;
        for (Node element : node.children) {
            if (isMoreThanARow(element)) {
                return true;
            }
            // A 4×4 board is as short as a row.
            if (isRow(element)
                    && notation.cells() <= Thresholds.WIDEST_ROW
                    && scan(element).isBoard()) {
                small++;
                whole += scan(element) instanceof Scan.Cells ? 1 : 0;
            }
        }
        int count = node.children.size();
        return 2 * whole > count || (2 * small > count && !isSquare(node));
    }

    /** Whether its elements have as many cells as it has elements, as the rows of a larger board do. */
    private boolean isSquare(Node array) {
        return array.children.stream().allMatch(row -> cellsOf(row).size() == array.children.size());
    }

    /** The same for an array that is still growing, which is asked after each element. */
    boolean isSureList(Node array, Node last) {
        return isMoreThanARow(last) || (array.children.size() == Board.MAX_SIZE + 1 && isList(array));
    }

    private boolean isMoreThanARow(Node node) {
        if (!node.isArray()) {
            return node.isObject() || (node.text.length() > Thresholds.WIDEST_ROW && !isOneRow(node.text));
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

    /** A reply may have as few words as a row has cells. */
    private boolean isOneRow(String text) {
        Span row = PlainText.of(Span.of(text));
        return scanner.width(row) <= Thresholds.WIDEST_ROW
                && (!notation.freeText() || (!row.contains('\n') && scanner.kindOf(row) == LineKind.CELLS));
    }

    private static boolean isRow(Node node) {
        return node.isArray() || (node.isString() && node.text.length() > 2 && !CellScanner.isOneCell(node.text));
    }

    /** An object or a list. A variant's document is one value, as its link is. */
    boolean isCollection(Node node) {
        return node.isObject() ? !node.isDocument() : isList(node);
    }

    boolean isBoard(Node node) {
        if (!node.token.isStructStart() && node.text.length() < Thresholds.FEWEST_CELLS) {
            return node.text.contains("+")
                    && !node.name().needsWholeBoard(false)
                    && scanner.isBoard(Span.of(node.text));
        }
        Scan scan = scan(node);
        return node.name().countsAsBoard(scan, node.holdsList())
                && (scan instanceof Scan.Cells || !(isLink(node) || PuzzleLinks.isEncoded(Span.of(node.text))));
    }

    /** Whether it is a variant's link or document. */
    boolean isLink(Node node) {
        return node.isString() ? scan(node) instanceof Scan.Refused : node.isDocument();
    }

    /** The first link or document in it at any depth, or null. */
    @Nullable
    Node firstLink(Node node) {
        Node found = isLink(node) ? node : null;
        for (int i = 0; found == null && i < node.children.size(); i++) {
            found = firstLink(node.children.get(i));
        }
        return found;
    }

    /** Whether its name is that of ids, rules or clues, and nothing in it is a whole board. */
    boolean isNote(Node node) {
        return node.name().needsWholeBoard(node.holdsList())
                && (node.name().rule() == RuleKey.REGIONS || !hasWholeBoard(node));
    }

    private boolean hasWholeBoard(Node node) {
        return isCollection(node)
                ? node.children.stream().anyMatch(this::hasWholeBoard)
                : scan(node) instanceof Scan.Cells;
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
        if (node.isDocument()) {
            return requireNonNullElse(PuzzleLinks.refusalOf(Span.of(node.toString())), DOCUMENT);
        }
        if (!isCollection(node)) {
            return readCells(node);
        }
        if (node.isArray() && node.children.size() == 1) {
            return read(node.children.get(0), attempt);
        }
        if (containsBoard(node)) {
            return new Scan.Refused(Wording.quote(node.toString())
                    + " nests one or several boards; name one with --field or --puzzle-field");
        }
        Node link = attempt ? null : firstLink(node);
        return link == null ? notABoard(node) : new Scan.Text(scan(link).cause());
    }

    private boolean containsBoard(Node node) {
        if (!isCollection(node)) {
            return isBoard(node);
        }
        return !isNote(node)
                && ((node.isObject() && areRows(node.children))
                        || node.children.stream().anyMatch(this::containsBoard));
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
            cells.add(cellsOf(row));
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

    private List<String> cellsOf(Node row) {
        return row.isString()
                ? scanner.tokens(PlainText.of(Span.of(row.text)))
                : tokens(row.isArray() ? row.children : List.of(row));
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
