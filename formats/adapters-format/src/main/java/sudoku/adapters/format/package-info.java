/**
 * What the rest of this module is described in: {@link sudoku.adapters.format.InputFormat}, the one interface that a
 * new kind of input file implements, and the small types that a driving adapter meets.
 */
@NullMarked
package sudoku.adapters.format;

import org.jspecify.annotations.NullMarked;
