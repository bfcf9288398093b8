/**
 * What the formats of variant puzzles share. Each format, in a package of its own, says what a document holds as
 * {@code Mark}s under the keys that reports use. {@code ClueKinds} and {@code GridKinds} are the tables from those keys
 * to the domain's clues, and the result is a {@code Variant}.
 */
@NullMarked
package sudoku.adapters.format.internal.documents;

import org.jspecify.annotations.NullMarked;
