package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.Hints;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/** Finds the records and boards in complete JSON values, at any depth and in order. For one thread. */
final class RecordFinder {
    /**
     * Where a value stands.
     *
     * @param around the fields of the objects around it that a record may need, the nearest first
     * @param columns the header that pandas writes beside the rows of a table, or none
     * @param required whether it is reported even with no board in it, as each element of a list of boards is
     * @param hints what the other fields of those objects show of other rules
     */
    record Place(Kind kind, List<Node> around, List<Node> columns, boolean required, Hints hints) {
        static final Place TOP = new Place(Kind.TOP, List.of(), List.of(), true, Hints.NONE);

        Place with(List<Node> otherAround, Hints more) {
            return new Place(kind, otherAround, List.copyOf(columns), required, hints.and(more));
        }

        boolean isOutermost() {
            return kind == Kind.TOP || kind == Kind.IN_TOP_LIST;
        }
    }

    enum Kind {
        TOP,
        IN_TOP_LIST,
        ELEMENT,
        MEMBER
    }

    private final Dialect dialect;
    private final NodeScanner nodes;
    private final RecordRule rule;
    private final FieldPaths paths;
    private final OuterFields outer;

    RecordFinder(Dialect dialect, NodeScanner nodes) {
        this.dialect = dialect;
        this.nodes = nodes;
        this.rule = new RecordRule(dialect, nodes);
        this.paths = new FieldPaths(dialect.roles());
        this.outer = new OuterFields(dialect, nodes, rule);
    }

    /** The line is for a value that has none of its own. */
    void find(Node node, long otherLine, Place place, RecordSink sink) {
        long line = node.line > 0 ? node.line : otherLine;
        if (node.isDocument()) {
            sink.board(line, nodes.scan(node));
            return;
        }
        if (isRecordByPath(node, place)) {
            record(line, node, node.isObject() ? node.children : List.of(node.copyAs(FieldName.NONE, "")), place, sink);
            return;
        }
        if (rule.isNote(node) && nodes.firstLink(node) == null) {
            return;
        }
        if (node.isObject()) {
            if (rule.isRecord(node) || (place.required && !rule.holdsBoards(node))) {
                record(line, node, node.children, place, sink);
                return;
            }
            if (!dialect.roles().chosen() && nodes.areRows(node.children)) {
                sink.broken(node.children.get(0).line, Fields.SPREAD_BOARD);
            }
        } else if (!nodes.isList(node)) {
            if (place.kind == Kind.MEMBER
                    && rule.holdsBoards(node)
                    && node.name().role() != FieldName.Role.NONE) {
                // In a short object, this key would make a record.
                sink.broken(line, "one JSON board or record is longer than 1 MiB");
            } else if (place.required
                    ? place.kind != Kind.TOP || !node.toString().equals("[]")
                    : rule.holdsBoards(node)
                            || (nodes.isLink(node) && !dialect.roles().chosen())) {
                sink.board(line, nodes.scan(node), NodeScanner.unscanned(node), hintsOn(node, place));
            }
            return;
        } else if (place.kind != Kind.TOP && place.kind != Kind.MEMBER && isRowOfTable(node, place)) {
            record(line, node, asFields(node, place), place, sink);
            return;
        }
        Place inner = inside(node, place);
        // Beside records, a link tells of them. Beside bare boards, it is one more puzzle.
        boolean linksAreNotes = node.isObject()
                && node.children.stream().noneMatch(child -> !nodes.isCollection(child) && rule.holdsBoards(child));
        for (Node child : node.children) {
            checkKey(child, sink);
            boolean isNote = linksAreNotes && nodes.isLink(child) && (child.isString() || outer.isWanted(child));
            if (!isNote) {
                find(child, line, inner, sink);
            }
        }
    }

    boolean isRecordByPath(Node node, Place place) {
        return place.isOutermost() && paths.makeRecordOf(node, place.kind == Kind.TOP);
    }

    /** The place of the children of a list, or of an object that is no record. */
    Place inside(Node collection, Place place) {
        Hints hints = hintsOn(collection, place);
        if (collection.isArray()) {
            boolean required = place.kind == Kind.TOP
                    || collection.children.stream().anyMatch(this::isBoardOrRecord)
                    || (!dialect.roles().chosen() && !rule.isNote(collection) && nodes.firstLink(collection) != null);
            // An attempt beside a whole list is a note, such as the name of an output file.
            List<Node> around = place.around.stream().filter(outer::isWanted).toList();
            Kind kind = place.kind == Kind.TOP ? Kind.IN_TOP_LIST : Kind.ELEMENT;
            return new Place(kind, around, place.columns, required, hints);
        }
        List<Node> around = new ArrayList<>();
        List<Node> columns = List.of();
        for (Node member : collection.children) {
            columns = member.name().text().equals("columns") ? member.children : columns;
            if (outer.isWanted(member) || outer.mayBeAttempt(member)) {
                around.add(member);
            }
            hints = hints.and(outer.hintsOf(member));
        }
        List<Node> byPath = paths.fieldsOf(collection);
        byPath.removeIf(field -> field.token.isStructStart()); // it may still be growing
        around.addAll(byPath);
        around.addAll(place.around);
        return new Place(Kind.MEMBER, around, columns, false, hints);
    }

    private Hints hintsOn(Node node, Place place) {
        return place.hints.and(outer.hintsOfKey(node));
    }

    /** A key is no place for a board, so one that stands there would go unchecked. */
    void checkKey(Node member, RecordSink sink) {
        if (member.written.length() >= Thresholds.SMALLEST_BOARD && nodes.scanner.isBoard(Span.of(member.written))) {
            String cause = "the key " + Wording.quote(member.written) + " holds a board; only values are read";
            sink.broken(member.line, cause + Wording.SEE_RECIPES);
        }
    }

    private boolean isBoardOrRecord(Node node) {
        return node.isObject() ? rule.isRecord(node) : rule.holdsBoards(node);
    }

    /** A list of two inside a list is a puzzle and its answer, as a table's row of two would be. */
    private boolean isRowOfTable(Node list, Place place) {
        int width = list.children.size();
        return (width == place.columns.size() || width == 2)
                && list.children.stream().noneMatch(nodes::isCollection);
    }

    private static List<Node> asFields(Node row, Place place) {
        List<Node> fields = new ArrayList<>();
        for (Node value : row.children) {
            int index = fields.size();
            String name = row.children.size() == place.columns.size()
                    ? place.columns.get(index).text
                    : index == 0 ? "puzzle" : "answer";
            fields.add(value.copyAs(FieldName.of(name), Integer.toString(index)));
        }
        return fields;
    }

    private void record(long line, Node whole, List<Node> members, Place place, RecordSink sink) {
        List<Node> fields = new ArrayList<>(members.size() + place.around.size());
        for (Node member : members) {
            if (!dialect.roles().chosen()) {
                checkKey(member, sink);
            }
            // Programs send a null puzzle to say that there is none.
            if (member.token != JsonToken.VALUE_NULL || member.name().role() != FieldName.Role.PUZZLE) {
                fields.add(member);
            }
            addLooseFields(member, fields);
        }
        addIfNew(paths.fieldsOf(whole), fields);
        addIfNew(place.around, fields);
        sink.record(line, new JsonFields(fields, nodes, place.isOutermost(), hintsOn(whole, place)));
    }

    private static void addIfNew(List<Node> others, List<Node> fields) {
        for (Node other : others) {
            if (fields.stream().noneMatch(field -> field.isNamed(other.name().text()))) {
                fields.add(other);
            }
        }
    }

    /** Grading looks one level down, and leaves deeper attempts to {@code --field}. */
    private void addLooseFields(Node member, List<Node> fields) {
        for (Node inner : member.isDocument() ? List.<Node>of() : member.children) {
            if (member.isObject() && outer.isLooseAttempt(inner)) {
                fields.add(inner);
            } else if (!inner.children.isEmpty() && !dialect.notation().freeText()) {
                addLooseFields(inner, fields);
            }
        }
    }
}
