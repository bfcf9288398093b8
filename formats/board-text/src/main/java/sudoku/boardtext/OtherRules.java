package sudoku.boardtext;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a record shows of rules beyond rows, columns and boxes. The reader only reports it. Immutable.
 *
 * @param stated the fields that turn a rule on, by their names as typed
 * @param hasText whether the record comes with text that may hold a rule
 * @param storedSolution the solution that the record stores, to be read at its puzzle's size; null if it has none
 */
public record OtherRules(
        List<String> stated, boolean hasText, @Nullable Content storedSolution) {
    /** Nothing hints at another rule. A stored solution then has no use, and is not reported. */
    public static final OtherRules NONE = new OtherRules(List.of(), false, null);
}
