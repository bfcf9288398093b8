package sudoku.adapters.format.internal.documents.fpuzzles;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Values;

/**
 * One cell of a document's grid. A player's notes and highlights are no rules.
 *
 * @param region absent in the default box, and a JSON null or −1 in none
 * @param c the setter's shading, as is {@code cArray}
 * @param unknown the fields that the format does not have
 */
@JsonIgnoreProperties({"centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray"})
record Square(
        @Nullable Integer value,
        boolean given,
        @Nullable JsonNode region,
        @Nullable List<Integer> givenPencilMarks,
        @Nullable JsonNode c,
        @Nullable JsonNode cArray,
        @JsonAnySetter Map<String, JsonNode> unknown)
        implements Values.Holder {

    /** Most cells say nothing. */
    static final Square PLAIN = new Square(null, false, null, null, null, null, Map.of());

    boolean isShaded() {
        return Mapping.isSet(c) || Mapping.isSet(cArray);
    }
}
