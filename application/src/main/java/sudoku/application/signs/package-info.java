/**
 * Rules that cannot be read: the {@link sudoku.application.signs.RuleHints} that a source reports with a puzzle, and how
 * they become signs that keep a board from passing under the known rules alone.
 */
@NullMarked
package sudoku.application.signs;

import org.jspecify.annotations.NullMarked;
