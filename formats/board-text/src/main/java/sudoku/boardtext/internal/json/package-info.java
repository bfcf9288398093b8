/** The framers for JSON and JSON Lines, on Jackson's streaming parser. */
@NullMarked
package sudoku.boardtext.internal.json;

import org.jspecify.annotations.NullMarked;
