/**
 * What a driving adapter needs around its call of a port: a typed {@link sudoku.adapters.format.request.Request}, its
 * {@link sudoku.adapters.format.request.Inputs} as sources, and its reports as a sink. Nothing here calls a port.
 *
 * <p>Whatever the user got wrong is thrown as {@link sudoku.application.RefusedException}.
 */
@NullMarked
package sudoku.adapters.format.request;

import org.jspecify.annotations.NullMarked;
