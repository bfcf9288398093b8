package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/** Follows and suggests paths: keys and list positions joined by dots, as in {@code messages.-1.content}. */
public final class FieldPaths {
    private static final Pattern POSITION = Pattern.compile("-?\\d{1,9}");

    private FieldPaths() {}

    /**
     * The value at the end of a path in lower case. Beyond a null or the end of a list, that is JSON's null. Where a
     * key is not there, the path may be misspelt, and there is no value at all.
     */
    static @Nullable Node follow(Node node, String path) {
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
    public static String advice(Span json, Notation notation, String key) {
        TreeBuilder tree = new TreeBuilder();
        try (JsonParser parser = TreeBuilder.JSON.createParser(new LenientJson(json.stream(), Integer.MAX_VALUE))) {
            while (parser.nextToken() != null) {
                Node record = tree.add(parser, 1);
                if (record != null && record.isObject() && tree.open.stream().allMatch(Node::isArray)) {
                    NodeScanner nodes = new NodeScanner(notation);
                    String toKey = advice(record, "", node -> node.isNamed(FieldName.normal(key)) && !key.isEmpty());
                    return toKey.isEmpty() ? advice(record, "", nodes::isOneBoard) : toKey;
                }
            }
            return "";
        } catch (IOException cutOff) {
            return "";
        }
    }

    /** Names the first and the last nested value that is wanted, which in a chat are the puzzle and the reply. */
    static String advice(Node node, String pathToIt, Predicate<Node> wanted) {
        List<String> paths = new ArrayList<>();
        collect(node, pathToIt, wanted, paths);
        if (paths.isEmpty()) {
            return "";
        }
        String last = paths.size() > 1 ? " or '" + paths.get(paths.size() - 1) + "'" : "";
        return "; a nested field goes by its path, such as '" + paths.get(0) + "'" + last;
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
