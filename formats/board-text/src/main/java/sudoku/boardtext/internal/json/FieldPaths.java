package sudoku.boardtext.internal.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/** The fields that options name by keys and list positions, as in {@code messages.-1.content}. Immutable. */
public final class FieldPaths {
    private static final Pattern POSITION = Pattern.compile("-?\\d{1,9}");

    /** Those of the board and its puzzle. */
    private final List<FieldName> ofBoards;

    private final List<FieldName> all;

    FieldPaths(Roles roles) {
        Roles.Field puzzle = requireNonNullElse(roles.puzzle(), roles.board());
        ofBoards = paths(List.of(roles.board(), puzzle));
        all = new ArrayList<>(ofBoards);
        all.addAll(paths(roles.kept()));
    }

    private static List<FieldName> paths(List<Roles.Field> fields) {
        Stream<String> names = fields.stream().map(Roles.Field::name).distinct();
        return names.filter(name -> name.contains(".")).map(FieldName::ofPath).toList();
    }

    /** Whether a value is a record as it stands, so that nothing in it is searched for. A key with a dot still is. */
    boolean makeRecordOf(Node value, boolean outermost) {
        return !ofBoards.isEmpty() && !hasDottedKey(value) && !(outermost && isListOfRecords(value));
    }

    /** Each value that a path leads to from here, with the path as its key. */
    List<Node> fieldsOf(Node value) {
        List<Node> fields = new ArrayList<>();
        for (FieldName path : all) {
            Node found = follow(value, path.text());
            if (found != null) {
                Node field = found.copyAs(path, path.text());
                field.onlyKept = !ofBoards.contains(path);
                field.original = found;
                fields.add(field);
            }
        }
        return fields;
    }

    private boolean hasDottedKey(Node value) {
        return ofBoards.stream().anyMatch(path -> value.isNamed(path.text()))
                || value.children.stream().anyMatch(this::hasDottedKey);
    }

    /** A line of JSON Lines may be a list too, such as the turns of a chat. Then the path fits it, and no member. */
    private boolean isListOfRecords(Node value) {
        String path = ofBoards.get(0).text();
        return value.isArray()
                && (follow(value, path) == null
                        || value.children.stream()
                                .map(member -> follow(member, path))
                                .anyMatch(found -> found != null && found.token != JsonToken.VALUE_NULL));
    }

    /**
     * The value at the end of a path in lower case. Beyond a null or the end of a list, that is JSON's null. Where a
     * key is not there, the path may be misspelt, and there is no value at all.
     */
    private static @Nullable Node follow(Node node, String path) {
        String step = path.substring(0, (path + ".").indexOf('.'));
        Node next = node.token == JsonToken.VALUE_NULL ? node : null;
        if (node.isArray() && POSITION.matcher(step).matches()) {
            int index = Integer.parseInt(step) + (step.startsWith("-") ? node.children.size() : 0);
            next = index >= 0 && index < node.children.size() ? node.children.get(index) : Node.NULL;
        }
        for (Node member : node.isObject() ? node.children : List.<Node>of()) {
            String key = member.name().text();
            boolean fits = path.startsWith(key) && (path.equals(key) || path.charAt(key.length()) == '.');
            if (fits && (next == null || key.length() > step.length())) {
                next = member;
                step = key;
            }
        }
        return next == null || step.equals(path) ? next : follow(next, path.substring(step.length() + 1));
    }

    /** For the refusal of a whole input: paths in its first record to a key, or else to boards; "" if it has none. */
    public static String advice(Span json, String key) {
        TreeBuilder tree = new TreeBuilder();
        try (JsonParser parser = TreeBuilder.JSON.createParser(new LenientJson(json.stream(), Integer.MAX_VALUE))) {
            while (parser.nextToken() != null) {
                Node record = tree.add(parser, 1);
                if (record != null && record.isObject() && tree.open.stream().allMatch(Node::isArray)) {
                    String toKey = advice(record, node -> node.isNamed(FieldName.normal(key)) && !key.isEmpty());
                    return toKey.isEmpty() ? adviceOnBoards(record) : toKey;
                }
            }
            return "";
        } catch (IOException cutOff) {
            return "";
        }
    }

    /** At the smallest size, a board of any size shows as one, if only as a damaged one. */
    static String adviceOnBoards(Node node) {
        NodeScanner nodes = new NodeScanner(new Notation(Alphabet.numbers(Thresholds.SMALLEST_SIZE), "", true));
        return advice(node.copyAs(null, node.written), value -> !nodes.isCollection(value) && nodes.isBoard(value));
    }

    /** Names the first and the last nested value that is wanted, which in a chat are the puzzle and the reply. */
    private static String advice(Node node, Predicate<Node> wanted) {
        List<String> paths = new ArrayList<>();
        collect(node, node.written, wanted, paths);
        String last = paths.size() > 1 ? " or '" + paths.get(paths.size() - 1) + "'" : "";
        return paths.isEmpty() ? "" : "; a nested field goes by its path, such as '" + paths.get(0) + "'" + last;
    }

    private static void collect(Node node, String path, Predicate<Node> wanted, List<String> paths) {
        for (int i = 0; i < node.children.size(); i++) {
            Node child = node.children.get(i);
            int position = i > 0 && i == node.children.size() - 1 ? -1 : i;
            String inner = (path.isEmpty() ? "" : path + ".") + (node.isObject() ? child.written : position);
            // A path into a list of records would pick one of them, and leave the others unread.
            boolean listedRecord = node.isArray()
                    && child.isObject()
                    && child.children.stream().anyMatch(member -> member.name().namesBoard());
            if (listedRecord || inner.length() > Wording.LONGEST_PATH) {
                continue;
            }
            if (!wanted.test(child)) {
                collect(child, inner, wanted, paths);
            } else if (!path.isEmpty()) {
                paths.add(inner);
            }
        }
    }
}
