/**
 * Text in, boards out, for programs that use the checker as a library: {@link sudoku.adapters.format.read.BoardReader}
 * is a {@code BoardSource}. These types are thin fronts; {@code docs/architecture.md} maps the reader behind them.
 */
@NullMarked
package sudoku.adapters.format.read;

import org.jspecify.annotations.NullMarked;
