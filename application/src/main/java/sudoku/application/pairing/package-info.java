/**
 * Tells each answer its puzzle, where the puzzles are in an input of their own: by order, or by id. Start at
 * {@link sudoku.application.pairing.Pairing}.
 */
@NullMarked
package sudoku.application.pairing;

import org.jspecify.annotations.NullMarked;
