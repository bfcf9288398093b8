/**
 * The two use cases. Their driving ports are {@link sudoku.application.CheckSudoku} and
 * {@link sudoku.application.GradeAnswers}. Each takes a source and a sink with the call: those are the driven ports.
 * Whatever else decides a result is here too: the totals and the {@link sudoku.application.Outcome}, and in
 * packages of their own the signs of other rules and the pairing of answers with puzzles.
 *
 * <p>This package knows the domain and the JDK. It does no I/O, and has no injection annotations.
 */
@NullMarked
package sudoku.application;

import org.jspecify.annotations.NullMarked;
