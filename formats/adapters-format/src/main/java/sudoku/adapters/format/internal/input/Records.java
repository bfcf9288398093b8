package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.BoardText;

/** The records of one part of an input, whichever reader finds them. For one thread at a time. */
interface Records {
    /** Those that are at hand, or null at the end. Throws if the part breaks off at its {@link #line}. */
    @Nullable
    Chunk next() throws IOException;

    long line();

    /** Final once every chunk has been read. */
    default long skippedLines() {
        return 0;
    }

    /** Records that have been cut from the input, but not parsed yet. */
    sealed interface Chunk {}

    /** Boards, in text or in another format. */
    record OfBoards(BoardText.Batch findings) implements Chunk {}

    /** Variant puzzles, each of which takes long to parse. */
    record OfDocuments(List<PendingRecord> documents) implements Chunk {}

    /** Those of the text reader. */
    record OfText(BoardText text) implements Records {
        @Override
        public @Nullable Chunk next() throws IOException {
            BoardText.Batch batch = text.next();
            return batch == null ? null : new OfBoards(batch);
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
