/**
 * What Sudoku is: a {@link sudoku.domain.Board}, the {@link sudoku.domain.Rules} that it must keep, the
 * {@link sudoku.domain.Verdict} on it, its {@link sudoku.domain.Solutions}, and the {@link sudoku.domain.Marking} of
 * an attempt. Read those first. {@code UnitTable}, {@code EightCells} and {@code ClassicNine} only add speed.
 *
 * <p>For variants, read {@link sudoku.domain.Clue}, {@link sudoku.domain.Condition} and a few kinds in the package
 * {@code variants}. {@code Unroller} turns a condition into a {@code Graph}, with which {@code PreparedClues} judges a
 * board and {@code Narrowing} serves the search.
 *
 * <p>This package knows the JDK alone and does no I/O. Rows, columns and units count from 1.
 */
@NullMarked
package sudoku.domain;

import org.jspecify.annotations.NullMarked;
