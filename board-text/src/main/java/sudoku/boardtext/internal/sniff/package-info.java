/**
 * Decides how an input is written. {@link sudoku.boardtext.internal.sniff.Sniffer} looks at the head of an input once, and returns
 * its dialect. A user's {@link sudoku.boardtext.internal.sniff.Options} always win over a guess.
 */
@NullMarked
package sudoku.boardtext.internal.sniff;

import org.jspecify.annotations.NullMarked;
