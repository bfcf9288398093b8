package sudoku.adapters.format.internal.documents;

/**
 * Something in a document that suggests a rule which only its prose states. Immutable.
 *
 * @param name what a report lists as unchecked: the key that shows it, or {@code shading}
 * @param description the same in words that follow "the puzzle has"
 */
public record Sign(String name, String description) {}
