/** The framer for a board over n lines: it finds the rows, and groups them into grids. */
@NullMarked
package sudoku.boardtext.internal.grids;

import org.jspecify.annotations.NullMarked;
