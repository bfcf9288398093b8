package sudoku.domain;

import java.util.List;
import java.util.Objects;

/**
 * A {@link Clue} that a board breaks. Immutable.
 *
 * @param rule the key of the clue's kind, such as {@code killercage}
 * @param index the clue's number among those of its kind, from 1
 * @param cells the clue's cells, once each and in its own order
 * @param sentence what is wrong in a player's words, such as "killer cage at r1c1 r1c2 sums to 12, not 10"
 */
public record Violation(String rule, int index, List<Cell> cells, String sentence) {
    /** Copies the cells, and refuses null. */
    public Violation {
        Objects.requireNonNull(rule, "rule");
        Objects.requireNonNull(sentence, "sentence");
        cells = List.copyOf(cells);
    }
}
