/**
 * What Sudoku is: a {@link sudoku.domain.Board}, the {@link sudoku.domain.Rules} that it must keep, the
 * {@link sudoku.domain.Verdict} on it and its {@link sudoku.domain.Solutions}.
 *
 * <p>This package knows the JDK alone and does no I/O. Rows, columns and units count from 1.
 *
 * <p>Read those four first. {@code UnitTable} and {@code ClassicNine} are there for speed alone.
 */
@NullMarked
package sudoku.domain;

import org.jspecify.annotations.NullMarked;
