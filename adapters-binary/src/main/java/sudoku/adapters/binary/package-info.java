/**
 * Two input formats that plug in through {@code BinaryModule}. {@code NpyFormat} yields boards. {@code XlsxFormat}
 * yields the grids of each sheet as boards, and the rest of the sheet as CSV, which is then read like any text.
 *
 * <p>Every run binds both and asks them about its first bytes, so these two classes only recognise. The rest, and the
 * libraries, are loaded when an input is opened.
 */
@NullMarked
package sudoku.adapters.binary;

import org.jspecify.annotations.NullMarked;
