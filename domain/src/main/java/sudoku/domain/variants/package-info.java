/**
 * The kinds of {@link sudoku.domain.Clue} that setters use, under the keys that the f-puzzles format gives them. Pass
 * them to {@link sudoku.domain.Rules#withClues}.
 *
 * <p>Each kind is written with the public words of {@link sudoku.domain.Condition} alone, so any of them is a model for
 * a kind of your own. A factory throws {@link java.lang.IllegalArgumentException} for a clue of the wrong shape. All
 * are safe to call from any thread.
 */
@NullMarked
package sudoku.domain.variants;

import org.jspecify.annotations.NullMarked;
