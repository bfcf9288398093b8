/**
 * Two input formats that plug in through {@code BinaryModule}. {@code NpyArrays} yields boards. {@code SheetParts}
 * yields the grids of each sheet as boards, and the rest of the sheet as CSV, which is then read like any text.
 *
 * <p>Every run binds both and asks them about its first bytes, so {@code BinaryFormat} only recognises. The rest, and
 * the libraries, are loaded when an input is opened.
 */
@NullMarked
package sudoku.adapters.binary;

import org.jspecify.annotations.NullMarked;
