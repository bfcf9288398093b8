/**
 * Fast loops over the bytes of a board, for files with millions of them. They only add speed, and the module does not
 * export them. A board is a byte for each cell in reading order, 0 for a blank.
 */
@NullMarked
package sudoku.domain.scan;

import org.jspecify.annotations.NullMarked;
