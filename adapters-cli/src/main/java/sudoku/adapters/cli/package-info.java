/**
 * The command line, a driving adapter. {@code RunCommand} opens the operands, hands them to a run of either use case,
 * and makes an exit status of its outcome.
 *
 * <p>It knows nothing of HTTP: {@code serve} is added from outside.
 */
@NullMarked
package sudoku.adapters.cli;

import org.jspecify.annotations.NullMarked;
