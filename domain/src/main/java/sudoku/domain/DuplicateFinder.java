package sudoku.domain;

import java.util.List;

/** The strategy behind a {@link Method}. Implementations keep no state. */
interface DuplicateFinder {
    /** The units in which a value repeats, in the order of the rules. */
    List<Unit> brokenUnits(Board board, Rules rules);

    /** Whether any unit is broken. This is asked of every board, so a finder may override it with a faster way. */
    default boolean hasDuplicate(Board board, Rules rules) {
        return !brokenUnits(board, rules).isEmpty();
    }
}
