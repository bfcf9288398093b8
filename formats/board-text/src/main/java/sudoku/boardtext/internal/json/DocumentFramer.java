package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.json.RecordFinder.Place;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Wording;

/**
 * Cuts JSON of any length into values that can be held. A value is kept whole if it is short, so that a record sees
 * all fields of the objects around it. A longer list or object is opened, and its children are handed on one by one.
 */
public final class DocumentFramer implements Framer {
    private static final int FRAME_CHARS = 128 * 1024;
    private static final int FRAME_VALUES = 2048;

    /** Empty lists are short, but take room. */
    private static final int MOST_CONTAINERS_HELD = 30_000;

    private record Start(long offset, long containers) {}

    /** The place of its children, and their rows so far, of which one frame may see too few. */
    private record Opened(Place place, RowTally rows) {}

    /** @param fault what is wrong with it, given the values before it */
    private record Piece(
            Node node, long line, Place place, @Nullable String fault) {}

    private final Dialect dialect;
    private final NodeScanner nodes;
    private final RecordRule rule;
    private final RecordFinder finder;
    private final OuterFields outer;
    private final TreeBuilder tree = new TreeBuilder();
    private final LenientJson text;
    private final JsonParser parser;
    private final long linesBefore;
    private final int longestValue;

    /** For each open list or object, where it starts. */
    private final List<Start> starts = new ArrayList<>();

    private long containers;

    /** The outermost lists and objects, whose children are handed on one by one. */
    private final List<Opened> opened = new ArrayList<>();

    private List<Piece> pieces = new ArrayList<>();
    private long skippedLines;
    private long lastLine;
    private boolean sawPuzzles;
    private boolean sawAnswers;
    private boolean ended;
    private @Nullable IOException failure;

    public DocumentFramer(InputStream in, long firstLine, Dialect dialect) throws IOException {
        this.dialect = dialect;
        this.nodes = new NodeScanner(dialect.notation());
        this.rule = new RecordRule(dialect, nodes);
        this.finder = new RecordFinder(dialect, nodes);
        this.outer = new OuterFields(dialect, nodes, rule);
        // A reply of the greatest length needs room for its escapes and its puzzle.
        this.longestValue = (dialect.notation().freeText() ? 8 : 1) * Lines.MAX_LINE_BYTES;
        this.text = new LenientJson(in, longestValue);
        this.parser = TreeBuilder.JSON.createParser(text);
        this.linesBefore = firstLine - 1;
        this.lastLine = linesBefore;
    }

    @Override
    public long line() {
        return linesBefore + parser.currentLocation().getLineNr();
    }

    @Override
    public @Nullable Frame next() throws IOException {
        long start = offset();
        try {
            while (!ended
                    && (pieces.isEmpty()
                            || (pieces.size() < FRAME_VALUES
                                    && offset() - start < FRAME_CHARS
                                    && text.hasTextAfter(offset())))) {
                readToken();
            }
        } catch (IOException e) {
            ended = true;
            failure = new IOException(TreeBuilder.describe(e), e);
            while (tree.open.size() > opened.size() && canOpen()) {
                open(); // the records before the break are still reported
            }
        }
        if (pieces.isEmpty() && failure != null) {
            throw failure;
        }
        List<Piece> taken = pieces;
        long skipped = skippedLines;
        pieces = new ArrayList<>();
        skippedLines = 0;
        return taken.isEmpty()
                ? null
                : sink -> {
                    RecordFinder own = new RecordFinder(dialect, new NodeScanner(dialect.notation()));
                    for (Piece piece : taken) {
                        own.checkKey(piece.node, sink);
                        own.find(piece.node, piece.line, piece.place, sink);
                        if (piece.fault != null) {
                            sink.broken(piece.node.line, piece.fault);
                        }
                    }
                    sink.skipped(skipped);
                };
    }

    private void readToken() throws IOException {
        long before = offset();
        text.startTokenAt(before);
        JsonToken token = parser.nextToken();
        if (token == null) {
            ended = true;
            return;
        }
        long line = linesBefore + parser.currentTokenLocation().getLineNr();
        skippedLines += tree.open.isEmpty() ? Math.max(line - lastLine - 1, 0) : 0;
        lastLine = line;
        Node complete = tree.add(parser, line);
        int depth = tree.open.size();
        if (token.isStructStart()) {
            starts.add(new Start(before, containers++));
        } else if (token.isStructEnd()) {
            starts.remove(depth);
        }
        if (depth < opened.size()) {
            opened.remove(depth);
            forgetChildren(depth - 1, 0);
        } else if (complete != null && depth == opened.size()) {
            handOn(complete, depth, line);
            forgetChildren(depth - 1, 0);
        } else if (complete != null
                && depth == 1
                && tree.open.get(0).isArray()
                && nodes.isSureList(tree.open.get(0), complete)) {
            open(); // an outermost list may be a pipe's whole output
        }
        while (holdsMoreThan(Lines.MAX_LINE_BYTES) && canOpen()) {
            open();
        }
        if (holdsMoreThan(longestValue)) {
            throw LenientJson.tooLong();
        }
    }

    private boolean holdsMoreThan(int chars) {
        Start held = tree.open.size() > opened.size() ? starts.get(opened.size()) : null;
        return held != null && (offset() - held.offset > chars || containers - held.containers > MOST_CONTAINERS_HELD);
    }

    private boolean canOpen() {
        Node next = tree.open.get(opened.size());
        boolean can = next.isObject() ? !rule.isRecord(next) && !next.isDocument() : nodes.isList(next);
        tree.open.forEach(Node::forget);
        return can && !finder.isRecordByPath(next, placeAt(opened.size()));
    }

    private void open() throws IOException {
        int depth = opened.size();
        Node collection = tree.open.get(depth);
        requireNoColumns(collection);
        int growing = depth + 1 < tree.open.size() ? 1 : 0;
        Place inner = finder.inside(collection, placeAt(depth));
        // Frames are read on other threads, so they must not see a value that is still growing.
        List<Node> around = inner.around().stream()
                .filter(field -> !tree.open.contains(field))
                .toList();
        opened.add(new Opened(inner.with(around, Hints.NONE), RowTally.ofLongObject()));
        for (Node child : collection.children.subList(0, collection.children.size() - growing)) {
            addPiece(child, collection.line, depth + 1, Hints.NONE);
        }
        tree.open.forEach(Node::forget);
        forgetChildren(depth, growing);
    }

    private void handOn(Node node, int depth, long line) throws IOException {
        requireNoColumns(node);
        Hints late = node.key == null ? Hints.NONE : outer.hintsOf(node);
        if (node.key != null && (outer.isWanted(node) || !late.isEmpty())) {
            Opened parent = opened.get(depth - 1);
            List<Node> around = new ArrayList<>(parent.place.around());
            if (late.isEmpty()) {
                around.removeIf(other -> other.name().text().equals(node.name().text()));
                around.add(0, node);
            }
            opened.set(depth - 1, new Opened(parent.place.with(around, late), parent.rows));
        }
        addPiece(node, line, depth, late);
    }

    /** @param late what it shows of other rules, which the records before it were read without */
    private void addPiece(Node node, long line, int depth, Hints late) {
        String fault = null;
        if (late.text() || !late.stated().isEmpty()) {
            fault = "the field " + Wording.quote(node.written) + " may set a rule for the boards before it; in an"
                    + " object longer than 1 MiB, put it first";
        } else if (node.key != null
                && !dialect.roles().chosen()
                && opened.get(depth - 1).rows.add(nodes.widthAsRow(node))) {
            fault = Fields.SPREAD_BOARD;
        }
        pieces.add(new Piece(node, line, placeAt(depth), fault));
    }

    private Place placeAt(int depth) {
        return depth == 0 ? Place.TOP : opened.get(depth - 1).place;
    }

    /** Puzzles under one key and their answers under another would each pass alone. */
    private void requireNoColumns(Node member) throws IOException {
        boolean collection = nodes.isCollection(member) || (member.isArray() && member.children.isEmpty());
        FieldName.Role role = member.key == null || !collection ? FieldName.Role.NONE : member.key.role();
        boolean boards = role != FieldName.Role.NONE && member.children.stream().noneMatch(Node::isObject);
        sawPuzzles |= boards && role == FieldName.Role.PUZZLE;
        sawAnswers |= boards && role.compareTo(FieldName.Role.STORED_SOLUTION) >= 0;
        if (sawPuzzles && sawAnswers && failure == null) {
            throw new IOException("puzzles and answers are in lists of their own; write one object for each pair"
                    + Wording.SEE_RECIPES);
        }
    }

    private void forgetChildren(int depth, int kept) {
        if (depth >= 0) {
            List<Node> children = tree.open.get(depth).children;
            children.subList(0, children.size() - kept).clear();
        }
    }

    /** Characters parsed so far. */
    private long offset() {
        return parser.currentLocation().getCharOffset();
    }
}
