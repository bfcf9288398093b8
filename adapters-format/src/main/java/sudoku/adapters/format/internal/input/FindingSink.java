package sudoku.adapters.format.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Scan;
import sudoku.domain.Board;

/** Takes the findings of one batch, in the input's order. */
@FunctionalInterface
public interface FindingSink {
    void accept(Finding finding);

    /** Nearly all of a bulk file comes this way, so a sink that needs no {@link Finding} saves making one. */
    default void acceptWhole(long line, Board board, @Nullable Board puzzle) {
        accept(new Finding(line, new Scan.Cells(board), puzzle == null ? null : new Scan.Cells(puzzle), List.of()));
    }
}
