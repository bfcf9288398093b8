package sudoku.adapters.format.internal.documents.sudokumaker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Values;

/** One cell of a document's grid. Its candidates and corner marks are notes, and no rule. */
record Square(
        @Nullable Integer value, boolean given, @Nullable JsonNode colors) implements Values.Holder {
    private static final Square PLAIN = new Square(null, false, null);

    /** In reading order. */
    static List<Square> allIn(@Nullable JsonNode cells, int size) {
        if (cells == null || !cells.isArray() || cells.size() != size * size) {
            String found = cells != null && cells.isArray() ? String.valueOf(cells.size()) : "no list of";
            throw new UnreadablePuzzleException(
                    "the puzzle has %s cells; a %sx%s board has %s".formatted(found, size, size, size * size));
        }
        List<Square> all = new ArrayList<>();
        for (JsonNode cell : cells) {
            all.add(cell.isNull() ? PLAIN : Mapping.as(Square.class, cell, Values.place(all.size(), size)));
        }
        return all;
    }

    boolean isShaded() {
        return Mapping.isSet(colors);
    }
}
