/**
 * Text in, boards out, for programs that use the checker as a library: {@link sudoku.adapters.format.read.BoardReader}
 * is a {@code BoardSource}. For other formats, and for grading, see {@code sudoku.adapters.format.request}.
 */
@NullMarked
package sudoku.adapters.format.read;

import org.jspecify.annotations.NullMarked;
