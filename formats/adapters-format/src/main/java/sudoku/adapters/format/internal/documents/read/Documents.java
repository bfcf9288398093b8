package sudoku.adapters.format.internal.documents.read;

import java.io.IOException;
import java.util.List;

/**
 * The documents of one input, cut apart but not parsed. For one thread at a time.
 *
 * <p>Nothing is dropped: a line that is too long is a document that cannot be read.
 */
public interface Documents {
    /**
     * Those that are at hand, or none at the end. It waits only if there is none at hand.
     *
     * @throws IOException if the input breaks off at its {@link #line}; all documents before that have been returned
     */
    List<Unparsed> next() throws IOException;

    /** The line that reading has reached. */
    long line();

    /** The empty lines and comments so far. */
    long skippedLines();
}
