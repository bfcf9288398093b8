/**
 * The options: their one declaration in {@link sudoku.adapters.format.internal.options.Options}, and their values
 * parted into how to read, what to judge and what to report.
 */
@NullMarked
package sudoku.adapters.format.internal.options;

import org.jspecify.annotations.NullMarked;
