/** Puts the parts of the reader together: formats, the sniffer, a framer, the roles of fields, and puzzles. */
@NullMarked
package sudoku.adapters.format.internal.input;

import org.jspecify.annotations.NullMarked;
