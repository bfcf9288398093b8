package sudoku.adapters.format.internal.documents.sudokumaker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.domain.Board;
import sudoku.domain.Cell;

/**
 * What a document's cells hold.
 *
 * @param all in reading order
 */
record Squares(Layout layout, List<Square> all) {
    /** One cell. Its candidates and corner marks are notes, and no rule. */
    record Square(
            @Nullable Integer value,
            boolean given,
            @Nullable JsonNode colors) {
        private static final Square PLAIN = new Square(null, false, null);
    }

    static Squares of(@Nullable JsonNode cells, Layout layout) {
        int size = layout.size();
        if (cells == null || !cells.isArray() || cells.size() != size * size) {
            throw new UnreadablePuzzleException("the puzzle has %s cells; a %sx%s board has %s"
                    .formatted(
                            cells != null && cells.isArray() ? cells.size() : "no list of", size, size, size * size));
        }
        List<Square> all = new ArrayList<>();
        for (JsonNode cell : cells) {
            all.add(cell.isNull() ? Square.PLAIN : Mapping.as(Square.class, cell, place(layout.cell(all.size()))));
        }
        return new Squares(layout, all);
    }

    private static String place(Cell cell) {
        return "the grid's cell R" + cell.row() + "C" + cell.column();
    }

    /** The values of some of the squares. */
    Board values(Predicate<Square> wanted) {
        byte[] values = new byte[all.size()];
        for (int position = 0; position < values.length; position++) {
            Integer value = all.get(position).value();
            if (value == null || layout.isBlank(value)) {
                continue;
            }
            if (value < 1 || value > layout.size()) {
                throw new UnreadablePuzzleException(
                        place(layout.cell(position)) + ": " + value + " is not from 1 to " + layout.size());
            }
            values[position] = wanted.test(all.get(position)) ? value.byteValue() : Board.BLANK;
        }
        return Board.of(layout.size(), values, 0);
    }

    boolean areShaded() {
        return all.stream().anyMatch(square -> Mapping.isSet(square.colors()));
    }
}
