package sudoku.adapters.format.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.IdentityHashMap;
import java.util.function.LongSupplier;

/** Notes the line of each node that may be a board, which a tree does not keep. For one thread at a time. */
@SuppressWarnings("serial") // never serialized
final class LocatedNodes extends JsonNodeFactory {
    private final LongSupplier tokenLine;
    private IdentityHashMap<JsonNode, Long> lines = new IdentityHashMap<>();

    LocatedNodes(LongSupplier tokenLine) {
        this.tokenLine = tokenLine;
    }

    /** A record that was made of a list starts where the first of its values that was noted does. */
    long lineOf(JsonNode node, long otherwise) {
        Long line = lines.get(node);
        return line != null
                ? line
                : node.valueStream()
                        .filter(lines::containsKey)
                        .findFirst()
                        .map(lines::get)
                        .orElse(otherwise);
    }

    void forget() {
        lines = new IdentityHashMap<>();
    }

    @Override
    public ArrayNode arrayNode() {
        return noted(super.arrayNode());
    }

    @Override
    public ObjectNode objectNode() {
        return noted(super.objectNode());
    }

    @Override
    public TextNode textNode(String text) {
        return text.length() > 2 ? noted(super.textNode(text)) : super.textNode(text);
    }

    private <N extends JsonNode> N noted(N node) {
        lines.put(node, tokenLine.getAsLong());
        return node;
    }
}
