/**
 * The command line, a driving adapter. {@code CheckCommand} turns operands into a {@code BoardSource} and standard
 * output into a {@code ReportSink}, and calls {@code CheckSudoku}.
 *
 * <p>It knows nothing of HTTP: {@code serve} is added from outside.
 */
@NullMarked
package sudoku.adapters.cli;

import org.jspecify.annotations.NullMarked;
