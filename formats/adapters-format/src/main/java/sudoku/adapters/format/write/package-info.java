/**
 * Reports in, bytes out: each {@link sudoku.adapters.format.write.Output} makes a
 * {@link sudoku.adapters.format.write.ReportWriter}, which gives a {@code ReportSink} for each input.
 *
 * <p>Text from a user stays text: nothing written here can move a terminal's cursor or run in a spreadsheet.
 */
@NullMarked
package sudoku.adapters.format.write;

import org.jspecify.annotations.NullMarked;
