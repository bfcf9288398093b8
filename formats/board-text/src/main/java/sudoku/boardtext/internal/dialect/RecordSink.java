package sudoku.boardtext.internal.dialect;

import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.domain.Board;

/** Takes what a frame holds, in the input's order. */
public interface RecordSink {
    /** A whole board, and its puzzle if it has one. */
    void whole(long line, Board board, @Nullable Board puzzle);

    /** A board, whole or not, that stands in no record. */
    void board(long line, Scan board);

    /** The same for a value that may yet be read at another size. */
    default void board(long line, Scan board, Fields.Unscanned value) {
        board(line, board);
    }

    /** The same inside objects that may hint at other rules. */
    default void board(long line, Scan board, Fields.Unscanned value, Hints around) {
        board(line, board, value);
    }

    /** A record, whose fields can be used during this call only. */
    void record(long line, Fields fields);

    /** Something that is no record, but may not be skipped. */
    void broken(long line, String cause);

    void skipped(long lines);
}
