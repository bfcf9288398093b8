/**
 * One run of a use case over inputs, as all four entry points do it. This package is exported to the command line and
 * to HTTP alone, and is no part of the API.
 */
@NullMarked
package sudoku.adapters.format.run;

import org.jspecify.annotations.NullMarked;
