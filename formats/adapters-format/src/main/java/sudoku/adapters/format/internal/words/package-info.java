/** How messages put numbers and the user's text. */
@NullMarked
package sudoku.adapters.format.internal.words;

import org.jspecify.annotations.NullMarked;
