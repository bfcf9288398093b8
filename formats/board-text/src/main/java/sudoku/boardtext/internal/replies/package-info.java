/** A text that is a model's reply as it was saved, or several of them. */
@NullMarked
package sudoku.boardtext.internal.replies;

import org.jspecify.annotations.NullMarked;
