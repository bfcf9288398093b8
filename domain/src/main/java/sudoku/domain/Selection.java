package sudoku.domain;

import java.util.List;

/**
 * Some of the filled cells and clues of a puzzle. Immutable.
 *
 * @param cells in reading order
 * @param clues by {@link Clue#rule} and {@link Clue#index}. Clues that share both, such as the shafts of one arrow, are
 *     joined into one
 */
public record Selection(List<Cell> cells, List<Clue> clues) {
    /** Copies the lists. */
    public Selection {
        cells = List.copyOf(cells);
        clues = List.copyOf(clues);
    }

    /** Whether it has no cell and no clue. */
    public boolean isEmpty() {
        return cells.isEmpty() && clues.isEmpty();
    }
}
