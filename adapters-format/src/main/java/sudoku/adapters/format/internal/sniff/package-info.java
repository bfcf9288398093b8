/**
 * All guessing. {@link sudoku.adapters.format.internal.sniff.Sniffer} looks at the head of an input once, and returns
 * its dialect. A user's {@link sudoku.adapters.format.internal.sniff.Options} always win over a guess.
 */
@NullMarked
package sudoku.adapters.format.internal.sniff;

import org.jspecify.annotations.NullMarked;
