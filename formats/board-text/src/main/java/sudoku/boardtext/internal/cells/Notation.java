package sudoku.boardtext.internal.cells;

/**
 * How one input writes its boards. Immutable.
 *
 * @param sizeSetBy the option that set the size, or "" if the input did
 * @param freeText whether a field may hold several boards among its words, of which the last one counts
 */
public record Notation(Alphabet alphabet, String sizeSetBy, boolean freeText) {
    public int size() {
        return alphabet.size();
    }

    /** The cells of a whole board. */
    public int cells() {
        return size() * size();
    }
}
