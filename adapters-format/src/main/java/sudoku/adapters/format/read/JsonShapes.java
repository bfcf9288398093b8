package sudoku.adapters.format.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a JSON board from a row of one and from a list of them, and makes a draft of it. Immutable. */
final class JsonShapes {
    private final Prose prose;
    private final List<Integer> sizes;

    JsonShapes(CheckOptions options) {
        prose = Prose.before(options);
        sizes = options.sizes();
    }

    /** Whether a value is surely more than a row: a record, a board or a list. */
    boolean isWhole(JsonNode node) {
        if (node.isArray()) {
            long nested = node.valueStream()
                    .filter(element -> isRow(element) || element.isObject())
                    .count();
            return 2 * nested > node.size()
                    || node.size() > Tokens.WIDEST_ROW
                    || node.valueStream().anyMatch(element -> element.isTextual() && isWhole(element));
        }
        return node.isObject()
                || (node.asText().length() > Tokens.WIDEST_ROW && draft(node).cells() > Tokens.WIDEST_ROW);
    }

    /** Whether the elements of an array are boards, and not the rows or cells of one. */
    boolean isList(JsonNode array) {
        if (array.valueStream().anyMatch(this::isWhole)) {
            return true;
        }
        // What is left is as short as a row, and so is a 4×4 board.
        int smallest = sizes.get(0) * sizes.get(0);
        List<List<String>> rows = array.valueStream().map(JsonShapes::row).toList();
        if (rows.isEmpty()
                || smallest > Tokens.WIDEST_ROW
                || Math.abs(Tokens.mostCommon(rows.stream().map(List::size).toList()) - smallest) > 1) {
            return false;
        }
        List<String> tokens = rows.stream().flatMap(List::stream).toList();
        long filled =
                tokens.stream().filter(token -> Alphabet.ANY.valueOf(token) > 0).count();
        boolean sparse16x16 = rows.size() == 16 && filled < 64;
        return sizes.size() == 1 || !(sparse16x16 || Sizes.hasHighValues(tokens));
    }

    /**
     * The boards and records in a value that is not an outermost list: itself, the elements of a list, or what an
     * object only wraps. A list of two is a puzzle and its answer here, as a table's row of two would be.
     */
    List<JsonNode> unwrap(JsonNode node) {
        if (node.isArray() && isList(node)) {
            boolean pair = node.size() == 2
                    && node.valueStream().noneMatch(part -> part.isObject() || (part.isArray() && isList(part)));
            return pair ? List.of(record(List.of("puzzle", "answer"), node)) : elements(node);
        }
        JsonNode wrapped = node.isObject() ? wrappedBy(node) : null;
        if (wrapped == null) {
            return List.of(node);
        }
        if (wrapped.isObject()) {
            return unwrap(wrapped);
        }
        // pandas writes the header of a table once, beside its rows.
        List<String> header =
                node.path("columns").valueStream().map(JsonNode::asText).toList();
        boolean table =
                wrapped.valueStream().allMatch(row -> row.isArray() && row.size() == header.size() && isList(row));
        return table ? wrapped.valueStream().map(row -> record(header, row)).toList() : elements(wrapped);
    }

    private List<JsonNode> elements(JsonNode list) {
        return list.valueStream().flatMap(element -> unwrap(element).stream()).toList();
    }

    /** The one list or object in which an object has all its boards, unless its other keys promise more. */
    private @Nullable JsonNode wrappedBy(JsonNode object) {
        List<JsonNode> holders = object.valueStream().filter(this::holdsBoard).toList();
        if (holders.size() != 1) {
            return null;
        }
        JsonNode holder = holders.get(0);
        // An object keyed 0, 1, … is a column of a table, and a puzzle may have an answer beside it that is missing.
        boolean wraps = holder.isObject()
                ? !holder.has("0") && object.propertyStream().noneMatch(field -> FieldNames.isPuzzle(field.getKey()))
                : holder.isArray() && isList(holder);
        return wraps && !promisesMore(object, holder) ? holder : null;
    }

    private static boolean promisesMore(JsonNode object, JsonNode holder) {
        return object.propertyStream()
                .anyMatch(field -> !holder.equals(field.getValue())
                        && !field.getValue().isNumber()
                        && FieldNames.tells(field.getKey()));
    }

    private static JsonNode record(List<String> header, JsonNode row) {
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < header.size(); i++) {
            record.set(header.get(i), row.get(i));
        }
        return record;
    }

    private boolean holdsBoard(JsonNode node) {
        if (node.isObject() || (node.isArray() && isList(node))) {
            return node.valueStream().anyMatch(this::holdsBoard);
        }
        return draft(node).isBoard(sizes.get(0));
    }

    Draft draft(JsonNode node) {
        if (node.isNull()) {
            return Draft.MISSING;
        }
        if (node.isValueNode()) {
            return Draft.of(node.asText(), prose);
        }
        if (node.isObject() || isList(node)) {
            if (node.size() == 1 && node.isArray()) {
                return draft(node.get(0));
            }
            return holdsBoard(node)
                    ? Draft.nested(node.toString())
                    : Draft.of(List.of(List.of()), false, node.toString());
        }
        boolean hasRows = 2 * node.valueStream().filter(JsonShapes::isRow).count() > node.size();
        List<List<String>> rows =
                hasRows ? node.valueStream().map(JsonShapes::row).toList() : List.of(row(node));
        long tokens = rows.stream().mapToLong(List::size).sum();
        long cells = rows.stream()
                .flatMap(List::stream)
                .filter(token -> token.length() <= 2 || Alphabet.isSpeltOut(token))
                .count();
        boolean meant = 2 * cells > tokens && (!node.path(0).isTextual() || !hasRows || prose.isCells(node.toString()));
        return Draft.of(rows, meant, meant ? "" : node.toString());
    }

    private static boolean isRow(JsonNode node) {
        return node.isArray()
                || (node.isTextual() && node.asText().length() > 2 && !Alphabet.isSpeltOut(node.asText()));
    }

    private static List<String> row(JsonNode node) {
        if (!node.isArray()) {
            return node.isTextual() ? Tokens.split(node.asText()) : List.of(token(node));
        }
        List<String> tokens = new ArrayList<>(node.size());
        node.forEach(cell -> tokens.add(token(cell)));
        return tokens;
    }

    private static String token(JsonNode cell) {
        return cell.isContainerNode() ? cell.toString() : cell.asText().strip();
    }
}
