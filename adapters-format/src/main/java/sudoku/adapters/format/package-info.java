/** {@link sudoku.adapters.format.InputFormat}, the one interface that a new kind of input file implements. */
@NullMarked
package sudoku.adapters.format;

import org.jspecify.annotations.NullMarked;
