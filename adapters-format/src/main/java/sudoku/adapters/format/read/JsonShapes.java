package sudoku.adapters.format.read;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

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
            return 2 * nested > node.size() || node.size() > Tokens.WIDEST_ROW;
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

    /** The boards and records in a value: itself, the elements of a list, or those of an object around one list. */
    List<JsonNode> unwrap(JsonNode node) {
        if (node.isArray() && isList(node)) {
            return node.valueStream()
                    .flatMap(element -> unwrap(element).stream())
                    .toList();
        }
        if (node.isObject()) {
            List<JsonNode> holders = node.valueStream().filter(this::holdsBoard).toList();
            long named = node.propertyStream()
                    .filter(field -> !holders.contains(field.getValue())
                            && !field.getValue().isNumber()
                            && Columns.tells(field.getKey()))
                    .count();
            if (named == 0 && holders.size() == 1 && holders.get(0).isArray() && isList(holders.get(0))) {
                return unwrap(holders.get(0));
            }
        }
        return List.of(node);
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
            // Boards that are nested in a field are refused with it, and never passed over.
            List<List<String>> rows = List.of(Collections.nCopies(Draft.LONGER_THAN_IDS, node.toString()));
            return node.size() == 1 && node.isArray()
                    ? draft(node.get(0))
                    : Draft.of(rows, holdsBoard(node), node.toString());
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
