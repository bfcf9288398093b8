package sudoku.application.signs;

/**
 * Something about a puzzle that shows a rule which cannot be checked. Immutable.
 *
 * @param name what a report lists as unchecked, such as {@code shading} or the key that shows it
 * @param description the same in words that follow "it has"
 */
public record Sign(String name, String description) {}
