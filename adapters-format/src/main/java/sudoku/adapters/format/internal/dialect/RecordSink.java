package sudoku.adapters.format.internal.dialect;

import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Scan;

/** Takes what a frame holds, in the input's order. */
public interface RecordSink {
    /** A board, whole or not, and its puzzle if it has one, with no field left to choose from. */
    void board(long line, Scan board, @Nullable Scan puzzle);

    /** A record, whose fields can be used during this call only. */
    void record(long line, Fields fields);

    /** Something that is no record, but may not be skipped. */
    void broken(long line, String cause);

    void skipped(long lines);
}
