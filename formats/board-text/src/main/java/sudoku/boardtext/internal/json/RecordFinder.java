package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Fields;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.dialect.Roles;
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
     */
    record Place(Kind kind, List<Node> around, List<Node> columns, boolean required) {
        static final Place TOP = new Place(Kind.TOP, List.of(), List.of(), true);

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

    RecordFinder(Dialect dialect, NodeScanner nodes) {
        this.dialect = dialect;
        this.nodes = nodes;
        this.rule = new RecordRule(dialect, nodes);
        this.paths = new FieldPaths(dialect.roles());
    }

    /** The line is for a value that has none of its own. */
    void find(Node node, long otherLine, Place place, RecordSink sink) {
        long line = node.line > 0 ? node.line : otherLine;
        if (isRecordByPath(node, place)) {
            record(line, node, node.isObject() ? node.children : List.of(node.copyAs(FieldName.NONE, "")), place, sink);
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
                    : rule.holdsBoards(node)) {
                sink.board(line, nodes.scan(node), NodeScanner.unscanned(node));
            }
            return;
        } else if (place.kind != Kind.TOP && place.kind != Kind.MEMBER && isRowOfTable(node, place)) {
            record(line, node, asFields(node, place), place, sink);
            return;
        }
        Place inner = inside(node, place);
        for (Node child : node.children) {
            checkNote(child, sink);
            find(child, line, inner, sink);
        }
    }

    boolean isRecordByPath(Node node, Place place) {
        return place.isOutermost() && paths.makeRecordOf(node, place.kind == Kind.TOP);
    }

    /** The place of the children of a list, or of an object that is no record. */
    Place inside(Node collection, Place place) {
        if (collection.isArray()) {
            boolean required =
                    place.kind == Kind.TOP || collection.children.stream().anyMatch(this::isBoardOrRecord);
            // An attempt beside a whole list is a note, such as the name of an output file.
            List<Node> around = place.around.stream().filter(this::isWanted).toList();
            return new Place(place.kind == Kind.TOP ? Kind.IN_TOP_LIST : Kind.ELEMENT, around, place.columns, required);
        }
        List<Node> around = new ArrayList<>();
        List<Node> columns = List.of();
        for (Node member : collection.children) {
            columns = member.name().text().equals("columns") ? member.children : columns;
            if (isWanted(member) || isLooseAttempt(member)) {
                around.add(member);
            }
        }
        List<Node> byPath = paths.fieldsOf(collection);
        byPath.removeIf(field -> field.token.isStructStart()); // it may still be growing
        around.addAll(byPath);
        around.addAll(place.around);
        return new Place(Kind.MEMBER, around, columns, false);
    }

    /** Whether a field of an outer object can matter to the records inside it. */
    boolean isWanted(Node member) {
        FieldName name = member.name();
        Roles roles = dialect.roles();
        Roles.Field puzzle = roles.puzzle();
        boolean isPuzzle = puzzle != null
                ? puzzle.name().equals(name.text())
                : dialect.notation().freeText() && name.role() == FieldName.Role.PUZZLE;
        return member.uncheckedRule(roles.diagonals(), false) != null
                || (isPuzzle && !nodes.isCollection(member))
                || roles.kept().stream().anyMatch(field -> field.name().equals(name.text()));
    }

    /** An attempt above or below its puzzle is held to the same rule as one beside it. */
    private boolean isLooseAttempt(Node member) {
        FieldName name = member.name();
        boolean named = name.namesAttempt() || (dialect.notation().freeText() && name.namesGuess());
        return named && !dialect.roles().chosen() && !member.token.isStructStart() && !nodes.isBoard(member);
    }

    /** Outside a record, a rule may be meant for bare boards or for records that have been read already. */
    void checkNote(Node member, RecordSink sink) {
        checkKey(member, sink);
        String unchecked = member.uncheckedRule(dialect.roles().diagonals(), false);
        if (unchecked != null) {
            sink.broken(member.line, unchecked);
        }
    }

    /** A key is no place for a board, so one that stands there would go unchecked. */
    private void checkKey(Node member, RecordSink sink) {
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
        sink.record(line, new JsonFields(fields, nodes, place.isOutermost()));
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
        for (Node inner : member.children) {
            if (member.isObject() && isLooseAttempt(inner)) {
                fields.add(inner);
            } else if (!inner.children.isEmpty() && !dialect.notation().freeText()) {
                addLooseFields(inner, fields);
            }
        }
    }
}
