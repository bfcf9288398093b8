/**
 * Finds the grids on a sheet, and knows nothing of how a workbook is stored. A {@code SheetMap} takes the cells.
 * {@code SheetGrids} then looks for grids by their borders, and after that by their values alone, and hands them on as
 * {@code GridBoards}. Rows and columns count from 0.
 */
@NullMarked
package sudoku.adapters.binary.internal.sheet;

import org.jspecify.annotations.NullMarked;
