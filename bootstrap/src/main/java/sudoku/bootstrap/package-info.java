/**
 * Where the program is put together: the one injector, and the one place that knows both driving adapters. Nothing
 * depends on this package.
 */
@NullMarked
package sudoku.bootstrap;

import org.jspecify.annotations.NullMarked;
