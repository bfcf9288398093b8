package sudoku.adapters.format.internal.dialect;

import sudoku.adapters.format.internal.cells.Scan;

/** Takes what a frame holds, in the input's order. */
public interface RecordSink {
    /** A board with no fields, whole or not. */
    void board(long line, Scan board);

    /** A record, whose fields can be used during this call only. */
    void record(long line, Fields fields);

    /** Something that is no record, but may not be skipped. */
    void broken(long line, String cause);

    void skipped(long lines);
}
