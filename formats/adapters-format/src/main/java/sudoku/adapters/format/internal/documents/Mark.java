package sudoku.adapters.format.internal.documents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Cell;

/**
 * A clue as f-puzzles writes it, which is all that is needed to draw it. Its key says which fields it has.
 *
 * @param cell the one cell that it marks, or its place outside the grid
 * @param value a number, or the letter of an X or a V
 * @param values the digits of a quadruple, or pencil marks
 */
public record Mark(
        @Nullable Cell cell,
        @Nullable List<Cell> cells,
        @Nullable List<Cell> cloneCells,
        @Nullable List<List<Cell>> lines,
        @Nullable String direction,
        @Nullable String value,
        @Nullable List<Integer> values) {

    /**
     * A mark and its place in a document.
     *
     * @param rule its key
     * @param index its place in that key's list, from 1
     */
    public record Listed(String rule, int index, Mark mark) {}
}
