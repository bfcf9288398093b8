/**
 * The one use case. {@link sudoku.application.CheckSudoku} is its driving port, and
 * {@link sudoku.application.BoardSource} and {@link sudoku.application.ReportSink} are its driven ports.
 *
 * <p>This package knows the domain and the JDK. It does no I/O, and has no injection annotations.
 */
@NullMarked
package sudoku.application;

import org.jspecify.annotations.NullMarked;
