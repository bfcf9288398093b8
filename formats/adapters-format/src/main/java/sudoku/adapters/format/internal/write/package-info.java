/** The writers of both use cases, one for each format, and what they are made of. */
@NullMarked
package sudoku.adapters.format.internal.write;

import org.jspecify.annotations.NullMarked;
