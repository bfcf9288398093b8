package sudoku.adapters.format.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource.Batch;

/** One way to find boards in an input: records, grids or JSON. */
interface Mechanism {
    Notation notation();

    /**
     * The next batch from about so many lines or values, or null at the end.
     *
     * @throws InputException if the input cannot be read on, as does {@link IOException}; all before has been returned
     */
    @Nullable
    Batch next(int amount) throws IOException;

    /** The line that reading has reached. */
    long line();

    /** Lines that held no board. Final once every batch has been read. */
    long skippedLines();
}
