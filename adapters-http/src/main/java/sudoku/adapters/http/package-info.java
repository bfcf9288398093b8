/**
 * The HTTP endpoint, a driving adapter on the JDK's server. Embed it by starting a
 * {@link sudoku.adapters.http.SudokuServer}, by mounting a {@link sudoku.adapters.http.SudokuHandler} in a server of
 * your own, or by installing {@link sudoku.adapters.http.HttpModule} in your injector.
 *
 * <p>{@code CheckRoutes} and {@code GradeRoutes} call the ports. The rest keeps a server healthy under load.
 *
 * <p>It prints nothing, and logs through {@link System.Logger}.
 */
@NullMarked
package sudoku.adapters.http;

import org.jspecify.annotations.NullMarked;
