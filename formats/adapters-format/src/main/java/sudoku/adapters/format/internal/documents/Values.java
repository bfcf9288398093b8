package sudoku.adapters.format.internal.documents;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * The digits in a document's grid. Immutable.
 *
 * @param all the givens, and anybody's entries
 */
public record Values(Board givens, Board all) {
    /** One cell, as both formats write it. A value that is not marked as given is an entry. */
    public interface Holder {
        @Nullable
        Integer value();

        boolean given();
    }

    /**
     * Throws {@link UnreadablePuzzleException} for a value that is not from 1 to n.
     *
     * @param cells in reading order
     */
    public static Values of(int size, List<? extends Holder> cells, boolean isZeroBlank) {
        byte[] givens = new byte[cells.size()];
        byte[] all = new byte[cells.size()];
        for (int position = 0; position < all.length; position++) {
            Integer value = cells.get(position).value();
            if (value != null) {
                if (value < (isZeroBlank ? 0 : 1) || value > size) {
                    throw new UnreadablePuzzleException(
                            place(position, size) + ": " + value + " is not from 1 to " + size);
                }
                all[position] = value.byteValue();
                givens[position] = cells.get(position).given() ? all[position] : Board.BLANK;
            }
        }
        return new Values(Board.of(size, givens, 0), Board.of(size, all, 0));
    }

    /** What a message calls the cell at a place in reading order, from 0. */
    public static String place(int position, int size) {
        return "the grid's cell R" + (position / size + 1) + "C" + (position % size + 1);
    }
}
