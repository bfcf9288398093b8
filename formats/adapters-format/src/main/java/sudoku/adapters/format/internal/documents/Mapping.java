package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Cell;

/** Databind, set to read documents as setters' tools write them, and to name the place of a misfit. Thread-safe. */
public final class Mapping {
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Json.MAX_DEPTH)
                            .maxTokenCount(Json.MAX_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .addModule(new SimpleModule().addDeserializer(Cell.class, new CellName()))
            .build();

    /** A reader looks its type up once, where the mapper would for each cell and clue. */
    private static final Map<Class<?>, ObjectReader> READERS = new ConcurrentHashMap<>();

    private static final Map<Class<?>, String> EXPECTED = Map.of(
            Cell.class, "a cell such as R1C2",
            Integer.class, "a whole number",
            int.class, "a whole number",
            boolean.class, "true or false",
            String.class, "a text or a number");

    private Mapping() {}

    /** The parsed text, or an {@link UnreadablePuzzleException}. */
    public static JsonNode tree(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException broken) {
            throw new UnreadablePuzzleException(BrokenJson.describe(broken));
        }
    }

    /** Whether a value says anything. Null, false, 0 and whatever is empty all mean "not used". */
    public static boolean isSet(@Nullable JsonNode value) {
        if (value == null) {
            return false;
        }
        return switch (value.getNodeType()) {
            case ARRAY, OBJECT -> !value.isEmpty();
            case NUMBER -> value.doubleValue() != 0;
            case STRING -> !value.textValue().isBlank();
            default -> value.booleanValue();
        };
    }

    /**
     * A part of the tree as a record or a value.
     *
     * @param place what a message calls that part
     */
    public static <T> T as(Class<T> type, JsonNode node, String place) {
        if (node.isNull()) {
            throw new UnreadablePuzzleException(place + " is null");
        }
        try {
            return READERS.computeIfAbsent(type, MAPPER::readerFor).readValue(node);
        } catch (IOException misfit) {
            throw new UnreadablePuzzleException(place + fieldOf(misfit) + " " + causeOf(misfit));
        }
    }

    private static String fieldOf(IOException misfit) {
        boolean inField = misfit instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()
                && mapping.getPath().get(0).getFieldName() != null;
        return inField
                ? ": " + quote(((JsonMappingException) misfit).getPath().get(0).getFieldName())
                : "";
    }

    private static String causeOf(IOException misfit) {
        if (misfit instanceof InvalidNullException) {
            return "has an empty place in its list";
        }
        if (!(misfit instanceof MismatchedInputException mismatch) || mismatch.getTargetType() == null) {
            return "has a value that does not fit";
        }
        Class<?> type = mismatch.getTargetType();
        boolean isList = type.isArray() || List.class.isAssignableFrom(type);
        String found = misfit instanceof InvalidFormatException format
                ? quote(String.valueOf(format.getValue()))
                : "something else";
        return "has " + found + " where " + (isList ? "a list" : EXPECTED.getOrDefault(type, "an object")) + " belongs";
    }

    /** Reads R3C7 as row 3, column 7. */
    private static final class CellName extends FromStringDeserializer<Cell> {
        private static final long serialVersionUID = 1;

        CellName() {
            super(Cell.class);
        }

        @Override
        protected Cell _deserialize(String text, DeserializationContext context) {
            String name = text.toUpperCase(Locale.ROOT);
            int column = name.indexOf('C');
            if (!name.startsWith("R") || column < 0) {
                throw new IllegalArgumentException("not the name of a cell");
            }
            return new Cell(Short.parseShort(name.substring(1, column)), Short.parseShort(name.substring(column + 1)));
        }
    }
}
