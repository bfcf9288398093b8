/** Bytes to lines and words. Like every {@code internal} package, it is no part of the API. */
@NullMarked
package sudoku.boardtext.internal.text;

import org.jspecify.annotations.NullMarked;
