/** The framer for a board in one field of a line: one-line boards among other text, and tables. */
@NullMarked
package sudoku.boardtext.internal.records;

import org.jspecify.annotations.NullMarked;
