/**
 * Finds boards in text. Open a {@link sudoku.boardtext.BoardText} with {@link sudoku.boardtext.TextOptions}, and take
 * its {@link sudoku.boardtext.Finding}s. It judges nothing. The packages below this one are no part of the API.
 */
@NullMarked
package sudoku.boardtext;

import org.jspecify.annotations.NullMarked;
