/**
 * Reads variant puzzles in the f-puzzles format, from links and from JSON. Nothing is ever fetched.
 *
 * <p>{@code Head} recognises the format, {@code Documents} cuts an input into {@code Unparsed} documents on one thread,
 * and each of those becomes a {@code Variant} on any thread. {@code ClueKinds} is the table from the format's keys to
 * the domain's clues.
 */
@NullMarked
package sudoku.adapters.format.internal.documents;

import org.jspecify.annotations.NullMarked;
