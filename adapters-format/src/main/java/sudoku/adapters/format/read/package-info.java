/**
 * Bytes in, boards out: {@link sudoku.adapters.format.read.BoardReader} is the {@code BoardSource} of both driving
 * adapters.
 *
 * <p>{@code Layouts} picks one of three mechanisms from the head of an input: {@code RecordSource},
 * {@code GridSource} or {@code JsonSource}. Each cuts its input into rows of tokens, which {@code Notation} alone
 * turns into a board.
 */
@NullMarked
package sudoku.adapters.format.read;

import org.jspecify.annotations.NullMarked;
