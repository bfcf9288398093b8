package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.dialect.FieldNameCache;

/** Builds nodes from a parser's tokens, one token at a time, so that a framer can stop anywhere. For one thread. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 32;

    /** Lenient where Python's and JavaScript's way of writing can mean one thing only. */
    static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    /** The lists and objects that have not been closed yet, the outermost first. */
    final List<Node> open = new ArrayList<>();

    private final FieldNameCache names = new FieldNameCache();

    /** Takes the parser's current token. Returns the value that this completes, or null. */
    @Nullable
    Node add(JsonParser parser, long line) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.FIELD_NAME) {
            return null;
        }
        if (token.isStructEnd()) {
            return open.remove(open.size() - 1);
        }
        Node parent = open.isEmpty() ? null : open.get(open.size() - 1);
        Node node;
        if (parent != null && parent.isObject()) {
            node = new Node(token, names.of(parser.currentName()), line, token.isStructStart() ? "" : parser.getText());
            node.written = parser.currentName();
        } else if (parent != null && token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() == 1) {
            node = Node.digit(parser.getIntValue());
        } else {
            node = new Node(token, null, line, token.isStructStart() ? "" : parser.getText());
        }
        if (parent != null) {
            parent.children.add(node);
        }
        if (token.isStructStart()) {
            open.add(node);
        }
        return token.isStructStart() ? null : node;
    }

    static String describe(IOException failure) {
        if (!(failure instanceof JsonProcessingException broken)) {
            return String.valueOf(failure.getMessage());
        }
        String message = broken.getOriginalMessage();
        if (message.contains("nesting depth")) {
            return "the JSON is nested more than " + MAX_DEPTH + " levels deep";
        }
        if (broken instanceof JsonEOFException || message.contains("end-of-input")) {
            return "broken JSON: it ends before all is closed";
        }
        // Jackson goes on with advice on its own settings.
        String cause = message.split(": enable| \\(for | \\(start marker|, from `|\n", 2)[0];
        return "broken JSON"
                + (broken.getLocation() == null
                        ? ""
                        : " at column " + broken.getLocation().getColumnNr()) + ": " + cause;
    }
}
