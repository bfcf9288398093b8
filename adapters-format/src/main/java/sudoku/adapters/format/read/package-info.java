/**
 * Bytes in, boards out: {@link sudoku.adapters.format.read.BoardReader} is the {@code BoardSource} of both driving
 * adapters.
 *
 * <p>The way through it:
 *
 * <ol>
 *   <li>{@code Encodings} and {@code Lines} make lines of the bytes.
 *   <li>{@code Layouts} picks a {@code Mechanism} from the first of them: {@code RecordSource}, {@code GridSource} or
 *       {@code JsonSource}.
 *   <li>That cuts each board into a {@code Draft} of tokens. {@code Prose} says what may be skipped, and
 *       {@code Columns} which field of a record is the board.
 *   <li>{@code Notation} turns a draft into a board, or words the error. {@code PackedRecords} is a short way for
 *       faultless one-line boards.
 * </ol>
 */
@NullMarked
package sudoku.adapters.format.read;

import org.jspecify.annotations.NullMarked;
