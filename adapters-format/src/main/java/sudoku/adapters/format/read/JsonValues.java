package sudoku.adapters.format.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Streams the values of a JSON input that are each meant as a board or a record. A list is never held whole. */
final class JsonValues {
    private static final int MAX_DEPTH = 32;

    /** Lenient where Python's and JavaScript's way of writing can mean one thing only. */
    private static final ObjectReader JSON = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(JsonReadFeature.ALLOW_YAML_COMMENTS, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .build())
            .reader()
            .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    record Value(long line, JsonNode node) {}

    private final JsonText input;
    private final LocatedNodes nodes = new LocatedNodes(this::tokenLine);
    private final ObjectReader trees = JSON.with(nodes);
    private final JsonParser parser;
    private final JsonShapes shapes;
    private final long linesBefore;
    private boolean inList;
    private long lastLine;
    private long skippedLines;

    JsonValues(InputStream in, long linesBefore, JsonShapes shapes) throws IOException {
        this.input = new JsonText(in);
        this.parser = JSON.createParser(input);
        this.linesBefore = linesBefore;
        this.shapes = shapes;
    }

    /** Adds the next values; false at the end. Those before a syntax error are added before it is thrown. */
    boolean readInto(List<Value> values) throws IOException {
        try {
            input.startValueAt(offset());
            nodes.forget();
            JsonToken token = parser.nextToken();
            if (token == null) {
                return false;
            }
            skippedLines += inList ? 0 : Math.max(tokenLine() - lastLine - 1, 0);
            if (token == JsonToken.END_ARRAY) {
                inList = false;
            } else if (token == JsonToken.START_ARRAY && !inList) {
                openArray(values);
            } else {
                add(readValue(), values);
            }
            lastLine = line();
            return true;
        } catch (JsonProcessingException broken) {
            throw new InputException(describe(broken));
        }
    }

    /** Reads an outermost array until it shows itself to be a list, or ends. */
    private void openArray(List<Value> values) throws IOException {
        long line = tokenLine();
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        List<Value> elements = new ArrayList<>();
        boolean isList;
        try {
            while (!inList && parser.nextToken() != JsonToken.END_ARRAY) {
                Value element = readValue();
                elements.add(element);
                array.add(element.node());
                inList = shapes.isWhole(element.node()) || (elements.size() == 26 && shapes.isList(array));
            }
        } finally {
            isList = shapes.isList(array);
            inList |= parser.currentToken() != JsonToken.END_ARRAY && isList;
            if (isList) {
                elements.forEach(element -> add(element, values));
            }
        }
        if (!array.isEmpty() && !isList) {
            add(new Value(line, array), values);
        }
    }

    private Value readValue() throws IOException {
        long line = tokenLine();
        JsonNode node = trees.readTree(parser);
        input.requireShortUpTo(offset());
        return new Value(line, node);
    }

    private void add(Value value, List<Value> values) {
        shapes.unwrap(value.node()).forEach(node -> values.add(new Value(nodes.lineOf(node, value.line()), node)));
    }

    /** Whether more than white space has been read but not yet parsed, so that reading on will hardly wait. */
    boolean hasMoreAtHand() {
        return input.hasTextAfter(offset());
    }

    /** Characters parsed so far. */
    long offset() {
        return parser.currentLocation().getCharOffset();
    }

    long line() {
        return linesBefore + parser.currentLocation().getLineNr();
    }

    long skippedLines() {
        return skippedLines;
    }

    private long tokenLine() {
        return linesBefore + parser.currentTokenLocation().getLineNr();
    }

    private String describe(JsonProcessingException broken) {
        String message = broken.getOriginalMessage();
        if (message.contains("nesting depth")) {
            return "the JSON is nested more than " + MAX_DEPTH + " levels deep";
        }
        if (broken instanceof JsonEOFException || message.contains("end-of-input")) {
            return "broken JSON: it ends before all is closed";
        }
        // Jackson goes on with advice on its own settings.
        String cause = message.split(": enable| \\(for | \\(start marker|, from `|\n", 2)[0];
        return "broken JSON at column " + parser.currentLocation().getColumnNr() + ": " + cause;
    }
}
