package sudoku.adapters.format.internal.documents.sudokumaker;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.domain.Cell;

/**
 * One clue, as f-puzzles would write it under a key.
 *
 * @param drawn the same as {@code meant}, but for several lines that count as one
 */
record Keyed(String key, Mark meant, Mark drawn) {
    Keyed(String key, Mark mark) {
        this(key, mark, mark);
    }

    static Keyed at(String key, Cell cell, @Nullable String direction, @Nullable String value) {
        return new Keyed(key, new Mark(cell, null, null, null, direction, value, null));
    }

    static Keyed on(String key, List<Cell> cells, @Nullable String value) {
        return new Keyed(key, new Mark(null, cells, null, null, null, value, null));
    }

    static Keyed along(String key, List<List<Cell>> lines, @Nullable String value) {
        return new Keyed(key, new Mark(null, null, null, lines, null, value, null));
    }

    Keyed drawnAlong(List<List<Cell>> lines) {
        return new Keyed(key, meant, along(key, lines, meant.value()).meant());
    }
}
