/** What the writers of both use cases are made of, and the writers of grades. */
@NullMarked
package sudoku.adapters.format.internal.write;

import org.jspecify.annotations.NullMarked;
