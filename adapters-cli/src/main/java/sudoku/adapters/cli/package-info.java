/**
 * The command line, a driving adapter. {@code CheckCommand} and {@code GradeCommand} each parse a request, open the
 * operands, call their port, and make an exit status of the outcome.
 *
 * <p>It knows nothing of HTTP: {@code serve} is added from outside.
 */
@NullMarked
package sudoku.adapters.cli;

import org.jspecify.annotations.NullMarked;
