/**
 * SudokuMaker's format, mapped onto the marks and keys of f-puzzles. {@code MakerDocument} is the way in, and {@code
 * ClueTypes} is the table from its numbered types to those keys.
 */
@NullMarked
package sudoku.adapters.format.internal.documents.sudokumaker;

import org.jspecify.annotations.NullMarked;
