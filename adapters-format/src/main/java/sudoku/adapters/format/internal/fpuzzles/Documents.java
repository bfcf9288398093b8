package sudoku.adapters.format.internal.fpuzzles;

import java.util.List;

/**
 * The documents of one input, cut apart but not parsed. For one thread at a time.
 *
 * <p>Nothing is dropped and nothing is thrown: a line that is too long is a document that cannot be read, and so is the
 * place where the input breaks off.
 */
public interface Documents {
    /** The next few, or none at the end. It waits only if there is none at hand. */
    List<Unparsed> next();

    /** The empty lines and comments so far. */
    long skippedLines();
}
