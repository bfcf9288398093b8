package sudoku.adapters.format.internal.documents.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.BrokenJson;
import sudoku.adapters.format.internal.documents.Json;

/** An input whose JSON documents may span lines or share one: alone, one after another, or in a list of any length. */
final class DocumentValues implements Documents {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Unparsed.MAX_LENGTH)
                    .maxNestingDepth(Json.MAX_DEPTH + 1)
                    .build())
            .build();

    private final Reader in;
    private @Nullable JsonParser opened;
    private long line = 1;

    DocumentValues(Reader in) {
        this.in = in;
    }

    @Override
    public List<Unparsed> next() throws IOException {
        try {
            if (opened == null) {
                opened = JSON.createParser(in);
            }
            return toNextDocument(opened) ? List.of(copy(opened)) : List.of();
        } catch (JsonProcessingException broken) {
            throw new IOException(BrokenJson.describe(broken), broken);
        }
    }

    /** Passes over the brackets of a list at the top. False at the end. */
    private boolean toNextDocument(JsonParser parser) throws IOException {
        JsonToken token = parser.nextToken();
        while (token == JsonToken.END_ARRAY || (token == JsonToken.START_ARRAY && depth(parser) == 1)) {
            token = parser.nextToken();
        }
        line = parser.currentTokenLocation().getLineNr();
        return token != null;
    }

    private Unparsed copy(JsonParser parser) throws IOException {
        int outside = depth(parser) - (parser.currentToken().isStructStart() ? 1 : 0);
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(text)) {
            do {
                if (text.getBuffer().length() <= Unparsed.MAX_LENGTH) {
                    copy.copyCurrentEvent(parser);
                }
            } while (depth(parser) > outside && parser.nextToken() != null);
        }
        return Unparsed.of(line, text.toString());
    }

    private static int depth(JsonParser parser) {
        return parser.getParsingContext().getNestingDepth();
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public long skippedLines() {
        return 0;
    }
}
