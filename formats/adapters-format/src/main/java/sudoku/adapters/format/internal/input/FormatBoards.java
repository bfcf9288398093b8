package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Finding;
import sudoku.boardtext.FindingSink;

/** The boards that a format has read already. */
final class FormatBoards implements Records {
    private final BoardSource source;
    private Entries last = new Entries(List::of);

    FormatBoards(BoardSource source) {
        this.source = source;
    }

    @Override
    public @Nullable Chunk next() throws IOException {
        try {
            BoardSource.Batch batch = source.next();
            if (batch == null) {
                return null;
            }
            last = new Entries(batch);
            return new OfBoards(last);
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
    private static final class Entries implements BoardText.Batch {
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
        public void readInto(FindingSink findings) {
            for (Entry entry : get()) {
                if (entry instanceof Submission submission) {
                    findings.acceptWhole(entry.line(), submission.board(), submission.puzzle());
                } else {
                    findings.accept(Finding.refused(entry.line(), ((Unreadable) entry).error()));
                }
            }
        }
    }
}
