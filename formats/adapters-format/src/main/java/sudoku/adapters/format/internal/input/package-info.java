/**
 * From a stream to the cases that the ports take. An {@link sudoku.adapters.format.internal.input.Input} picks the
 * format and gives sections; a {@link sudoku.adapters.format.internal.input.Section} pairs its findings with puzzles;
 * {@link sudoku.adapters.format.internal.input.Cases} makes cases of them.
 */
@NullMarked
package sudoku.adapters.format.internal.input;

import org.jspecify.annotations.NullMarked;
