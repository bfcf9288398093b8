package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.dialect.Framer;
import sudoku.adapters.format.internal.dialect.RecordSink;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/** Hands on the boards that a format has read already, as if they had been found in text. */
final class BoardsFramer implements Framer {
    private final BoardSource source;
    private Entries last = new Entries(List::of);

    BoardsFramer(BoardSource source) {
        this.source = source;
    }

    @Override
    public @Nullable Frame next() throws IOException {
        try {
            BoardSource.Batch batch = source.next();
            if (batch == null) {
                return null;
            }
            last = new Entries(batch);
            return last;
        } catch (UncheckedIOException broken) {
            throw requireNonNull(broken.getCause());
        }
    }

    @Override
    public long line() {
        List<? extends Entry> entries = last.get();
        return entries.isEmpty() ? 1 : entries.get(entries.size() - 1).line() + 1;
    }

    /** A batch may be read only once, but a failure after it needs its last line. */
    private static final class Entries implements Frame {
        private final BoardSource.Batch batch;
        private @Nullable List<? extends Entry> read;

        Entries(BoardSource.Batch batch) {
            this.batch = batch;
        }

        synchronized List<? extends Entry> get() {
            read = read == null ? batch.read() : read;
            return read;
        }

        @Override
        public void readInto(RecordSink sink) {
            for (Entry entry : get()) {
                if (entry instanceof Submission submission) {
                    sink.whole(entry.line(), submission.board(), submission.puzzle());
                } else {
                    sink.broken(entry.line(), ((Unreadable) entry).error());
                }
            }
        }
    }
}
