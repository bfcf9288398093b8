/**
 * Text to cells. {@link sudoku.boardtext.internal.cells.CellScanner} gives the only answer to "is this a
 * board?", as a {@link sudoku.boardtext.internal.cells.Scan}; the numbers behind that answer are in
 * {@code Thresholds}.
 */
@NullMarked
package sudoku.boardtext.internal.cells;

import org.jspecify.annotations.NullMarked;
