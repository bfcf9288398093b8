/**
 * What has been decided about an input, as the value {@link sudoku.boardtext.internal.dialect.Dialect}, and the
 * interfaces between a framer and those who take its records.
 */
@NullMarked
package sudoku.boardtext.internal.dialect;

import org.jspecify.annotations.NullMarked;
