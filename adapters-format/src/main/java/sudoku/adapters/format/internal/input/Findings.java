package sudoku.adapters.format.internal.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.BoardText.Batch;

/** The records of one part of an input, whichever reader finds them. For one thread at a time. */
interface Findings {
    /** The next batch, or null at the end. Throws if the part breaks off at its {@link #line}. */
    @Nullable
    Batch next() throws IOException;

    long line();

    /** Final once every batch has been read. */
    default long skippedLines() {
        return 0;
    }

    /** Those of the text reader. */
    record OfText(BoardText text) implements Findings {
        @Override
        public @Nullable Batch next() throws IOException {
            return text.next();
        }

        @Override
        public long line() {
            return text.line();
        }

        @Override
        public long skippedLines() {
            return text.skippedLines();
        }
    }
}
