package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.BoardText.Batch;

/** The records of one part of an input, whichever reader finds them. For one thread at a time. */
interface Findings {
    /** The next batch, or null at the end. Throws if the part breaks off at its {@link #line}. */
    @Nullable
    Batch next() throws IOException;

    /** The same batch, as records that can be handed on one by one. */
    default @Nullable List<Pending> nextPending() throws IOException {
        Batch batch = next();
        if (batch == null) {
            return null;
        }
        List<Pending> records = new ArrayList<>();
        batch.readInto(finding -> records.add(Found.of(finding)));
        return records;
    }

    /** Whether they are variant puzzles, which only {@link #nextPending} can hand on. */
    default boolean haveOwnRules() {
        return false;
    }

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
