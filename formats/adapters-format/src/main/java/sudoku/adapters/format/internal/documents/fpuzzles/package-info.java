/** The f-puzzles format, whose keys are those of the reports. {@code FPuzzlesDocument} is the way in. */
@NullMarked
package sudoku.adapters.format.internal.documents.fpuzzles;

import org.jspecify.annotations.NullMarked;
