package sudoku.boardtext.internal.dialect;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds where the records of one input end, and no more. For one thread at a time. */
public interface Framer extends Closeable {

    /**
     * The records that are at hand, or null at the end.
     *
     * @throws IOException if the input cannot be read on; all records before that have been returned
     */
    @Nullable
    Frame next() throws IOException;

    /** The line that framing has reached. */
    long line();

    /** Frees what framing took, such as a temporary file. The input stays open. */
    @Override
    default void close() throws IOException {}

    /** Records that have not been parsed yet. It is read once, perhaps while others are read on other threads. */
    @FunctionalInterface
    interface Frame {
        void readInto(RecordSink sink);
    }
}
