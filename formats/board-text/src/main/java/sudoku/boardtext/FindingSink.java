package sudoku.boardtext;

import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/** Takes the findings of one batch, in the text's order and on the thread that reads the batch. */
@FunctionalInterface
public interface FindingSink {
    /** Takes the next finding. */
    void accept(Finding finding);

    /** Nearly all of a bulk file comes this way, so a sink that needs no {@link Finding} saves making one. */
    default void acceptWhole(long line, Board board, @Nullable Board puzzle) {
        accept(Finding.ofWhole(line, board, puzzle));
    }
}
