/**
 * Decides how an input is written. {@code Sniffer} looks at the head of an input once, and returns its dialect. A
 * user's {@code Options} always win over a guess.
 */
@NullMarked
package sudoku.boardtext.internal.sniff;

import org.jspecify.annotations.NullMarked;
