/**
 * Finds links and documents in an input. Nothing is ever fetched.
 *
 * <p>{@code Head} recognises them, {@code Documents} cuts an input into {@code Unparsed} documents on one thread, and
 * each of those becomes a {@code Variant} on any thread, by the format that it turns out to be in.
 */
@NullMarked
package sudoku.adapters.format.internal.documents.read;

import org.jspecify.annotations.NullMarked;
