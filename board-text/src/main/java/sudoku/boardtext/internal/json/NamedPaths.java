package sudoku.boardtext.internal.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonToken;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Roles;

/** The fields that options name by their paths. Immutable. */
final class NamedPaths {
    /** Those of the board and its puzzle. */
    private final List<FieldName> ofBoards;

    private final List<FieldName> all;

    NamedPaths(Roles roles) {
        List<Roles.Field> boards = List.of(roles.board(), requireNonNullElse(roles.puzzle(), roles.board()));
        ofBoards = paths(boards.stream());
        all = paths(Stream.concat(boards.stream(), roles.kept().stream()));
    }

    private static List<FieldName> paths(Stream<Roles.Field> fields) {
        return fields.map(Roles.Field::name)
                .filter(name -> name.contains("."))
                .distinct()
                .map(FieldName::ofPath)
                .toList();
    }

    /** Whether a value is a record as it stands, so that nothing in it is searched for. A key with a dot still is. */
    boolean makeRecordOf(Node value, boolean outermost) {
        return !ofBoards.isEmpty() && !hasDottedKey(value) && !(outermost && isListOfRecords(value));
    }

    /** Each value that a path leads to from here, with the path as its key. */
    List<Node> fieldsOf(Node value) {
        List<Node> fields = new ArrayList<>();
        for (FieldName path : all) {
            Node found = FieldPaths.follow(value, path.text());
            if (found != null) {
                Node field = found.copyAs(path, path.text());
                field.onlyKept = !ofBoards.contains(path);
                fields.add(field);
            }
        }
        return fields;
    }

    private boolean hasDottedKey(Node value) {
        for (Node child : value.children) {
            if (ofBoards.stream().anyMatch(path -> child.isNamed(path.text())) || hasDottedKey(child)) {
                return true;
            }
        }
        return false;
    }

    /** A line of JSON Lines may be a list too, such as the turns of a chat. Then the path fits it, and no member. */
    private boolean isListOfRecords(Node value) {
        String path = ofBoards.get(0).text();
        return value.isArray()
                && (FieldPaths.follow(value, path) == null
                        || value.children.stream()
                                .map(member -> FieldPaths.follow(member, path))
                                .anyMatch(found -> found != null && found.token != JsonToken.VALUE_NULL));
    }
}
