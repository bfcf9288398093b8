package sudoku.adapters.format.internal.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.application.BoardSource;
import sudoku.application.Entry;

/**
 * Tells the host how much a format has made of one input, so that a format which inflates it cannot escape a limit on
 * its size. Text counts by its bytes, and a board by its cells.
 */
final class Meter {
    private final Allowance allowance;
    private final AtomicLong bytes = new AtomicLong();

    Meter(Allowance allowance) {
        this.allowance = allowance;
    }

    InputStream of(InputStream text) {
        return new FilterInputStream(text) {
            @Override
            public int read() throws IOException {
                int value = in.read();
                allowance.inflated(bytes.addAndGet(value < 0 ? 0 : 1));
                return value;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = in.read(buffer, offset, length);
                allowance.inflated(bytes.addAndGet(Math.max(read, 0)));
                return read;
            }
        };
    }

    /** A batch's length is known only once it is read, so the host hears of it with a later one. */
    BoardSource of(InputFormat.Boards boards) {
        return () -> {
            try {
                allowance.inflated(bytes.get());
            } catch (IOException tooMuch) {
                throw new UncheckedIOException(tooMuch);
            }
            BoardSource.Batch batch = boards.source().next();
            return batch == null ? null : () -> counted(batch.read(), boards.size());
        };
    }

    private List<? extends Entry> counted(List<? extends Entry> entries, int size) {
        bytes.addAndGet((long) entries.size() * size * size);
        return entries;
    }
}
