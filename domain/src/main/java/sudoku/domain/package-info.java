/**
 * What Sudoku is: a {@link sudoku.domain.Board}, the {@link sudoku.domain.Rules} that it must keep, the
 * {@link sudoku.domain.Verdict} on it, its {@link sudoku.domain.Solutions}, and the {@link sudoku.domain.Marking} of
 * an attempt. Read those first. {@code BitmaskFinder} and {@code PrimeProductFinder} find the duplicates; {@code
 * UnitTable} and the package {@code scan} only add speed.
 *
 * <p>For variants, read {@link sudoku.domain.Clue}, {@link sudoku.domain.Condition} and a few kinds in the package
 * {@code variants}. {@code PreparedClues} holds a board to them. A setter's questions are answered by {@link
 * sudoku.domain.Contradiction} and {@link sudoku.domain.Redundancy}. How solutions are found is left to the package
 * {@code search}.
 *
 * <p>This package knows the JDK alone and does no I/O. Rows, columns and units count from 1.
 */
@NullMarked
package sudoku.domain;

import org.jspecify.annotations.NullMarked;
