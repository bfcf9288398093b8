package sudoku.adapters.format.internal.input;

/**
 * A field of a record, as it was typed. Immutable.
 *
 * @param isJson whether it is a JSON number, literal, list or object, and no string
 */
public record Value(String text, boolean isJson) {
    public static final Value NULL = new Value("null", true);

    /** With nothing for null. */
    public String plain() {
        return isJson && text.equals("null") ? "" : text;
    }
}
