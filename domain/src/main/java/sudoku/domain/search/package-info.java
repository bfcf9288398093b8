/**
 * Finds solutions, fast. The rule book can be read without it, and the module does not export it.
 *
 * <p>It knows nothing of boards, rules or clues, only arrays. A <i>position</i> is a cell's place in reading order,
 * from 0. The <i>values</i> of a board are a byte for each position, 0 for a blank. A <i>mask</i> of digits has bit 0
 * for the digit 1.
 *
 * <p>Start at {@code Search}, which guesses where {@code Candidates} can conclude no more. For clues, {@code Unroller}
 * turns a {@code Machine} into a {@code Graph}, {@code ClueTable} gathers the graphs, and {@code Narrowing} concludes
 * from them.
 */
@NullMarked
package sudoku.domain.search;

import org.jspecify.annotations.NullMarked;
