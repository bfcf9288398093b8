package sudoku.adapters.binary.internal.sheet;

import java.util.Set;
import sudoku.adapters.binary.internal.sheet.Area.Side;

/**
 * The sides of a cell that have a line.
 *
 * @param heavy those whose line is stronger than a thin one
 */
public record Border(Set<Side> sides, Set<Side> heavy) {
    /** No line on any side. */
    public static final Border NONE = new Border(Set.of(), Set.of());
}
