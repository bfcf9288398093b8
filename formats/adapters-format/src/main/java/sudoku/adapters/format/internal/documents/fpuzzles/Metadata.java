package sudoku.adapters.format.internal.documents.fpuzzles;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.GridKinds;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.domain.Board;

/**
 * A document's title, author, prose and stored solution. Each may stand in three places: under f-puzzles' own key, in
 * SudokuPad's object {@code metadata}, or in a cage with a value such as {@code title: Dawn}.
 */
record Metadata(JsonNode document) {
    private static final List<String> NAMES = List.of("msgcorrect:", "title:", "author:", "rules:", "solution:");

    /** Whether a cage with this value holds metadata, and so is no drawing. */
    static boolean isIn(String cageValue) {
        return NAMES.stream().anyMatch(cageValue::startsWith);
    }

    String title() {
        return first(values("title", "title"));
    }

    String author() {
        return first(values("author", "author"));
    }

    /** All of it, since any part may state a rule. */
    String prose() {
        Set<String> parts = new LinkedHashSet<>();
        for (JsonNode value : values("ruleset", "rules")) {
            for (JsonNode part : value.isArray() ? value : List.of(value)) {
                parts.add(text(part));
            }
        }
        return String.join("\n", parts);
    }

    /** Null unless it stores a full one. */
    @Nullable
    Board solution(int size) {
        Board found = null;
        for (JsonNode value : values("solution", "solution")) {
            Board full = StoredSolution.of(value, size);
            if (full != null && found != null && !full.equals(found)) {
                throw new UnreadablePuzzleException("the puzzle stores two solutions that differ; remove the old one");
            }
            found = full == null ? found : full;
        }
        return found;
    }

    /** The rules that {@code metadata} names. SudokuPad switches on its own checks with them. */
    List<String> ruleKeys() {
        List<String> keys = new ArrayList<>();
        for (Map.Entry<String, JsonNode> field : document.path("metadata").properties()) {
            String key = field.getKey();
            if ((GridKinds.has(key) || ClueKinds.isListed(key)) && Mapping.isSet(field.getValue())) {
                keys.add(key);
            }
        }
        return keys;
    }

    /** @param name what SudokuPad calls the key */
    private List<JsonNode> values(String key, String name) {
        List<JsonNode> values = new ArrayList<>(
                List.of(document.path(key), document.path("metadata").path(name)));
        for (JsonNode cage : document.path("cage")) {
            String value = cage.path("value").asText();
            if (value.startsWith(name + ":")) {
                values.add(TextNode.valueOf(value.substring(name.length() + 1)));
            }
        }
        values.removeIf(value -> !Mapping.isSet(value));
        return values;
    }

    private static String first(List<JsonNode> values) {
        return values.isEmpty() ? "" : text(values.get(0));
    }

    private static String text(JsonNode node) {
        return node.isValueNode() ? node.asText().strip() : node.toString();
    }
}
