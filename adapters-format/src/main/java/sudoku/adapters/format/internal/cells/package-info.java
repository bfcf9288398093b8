/**
 * Text to cells. {@link sudoku.adapters.format.internal.cells.CellScanner} gives the only answer to "is this a
 * board?", as a {@link sudoku.adapters.format.internal.cells.Scan}; the numbers behind that answer are in
 * {@code Thresholds}.
 */
@NullMarked
package sudoku.adapters.format.internal.cells;

import org.jspecify.annotations.NullMarked;
