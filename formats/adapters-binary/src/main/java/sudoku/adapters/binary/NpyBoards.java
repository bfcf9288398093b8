package sudoku.adapters.binary;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;

/** Cuts the data of one array into batches of whole boards. For one thread at a time. */
final class NpyBoards implements BoardSource {
    private static final int BATCH_BYTES = 256 << 10;

    private final InputStream in;
    private final NpyDecoder decoder;
    private final long declared;
    private final long boardsBefore;
    private final int boardBytes;
    private long taken;
    private @Nullable IOException failure;
    private boolean failureThrown;

    NpyBoards(InputStream in, NpyDecoder decoder, long boardsBefore) {
        this.in = in;
        this.decoder = decoder;
        this.declared = decoder.shape().boards();
        this.boardsBefore = boardsBefore;
        this.boardBytes = decoder.boardBytes();
    }

    @Override
    public @Nullable Batch next() {
        if (failure == null && taken < declared) {
            byte[] data = new byte[(int) Math.min(BATCH_BYTES / boardBytes, declared - taken) * boardBytes];
            int boards = fill(data) / boardBytes;
            if (boards > 0) {
                long first = lastNumber() + 1;
                taken += boards;
                return () -> decoder.read(data, boards, first);
            }
        }
        if (failure != null && !failureThrown) {
            failureThrown = true;
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
        return null;
    }

    /** A failure is kept for the next call, since the boards before it are still to be reported. */
    private int fill(byte[] data) {
        int filled = 0;
        try {
            while (filled < data.length) {
                int read = in.read(data, filled, data.length - filled);
                if (read < 0) {
                    throw new IOException(
                            "the array is cut short: it holds %s of the %s boards that its header declares"
                                    .formatted(taken + filled / boardBytes, declared));
                }
                filled += read;
            }
        } catch (IOException e) {
            failure = e;
        }
        return filled;
    }

    /** The number in the whole file of the last board that was taken. */
    long lastNumber() {
        return boardsBefore + taken;
    }

    /** Passes over the boards that nobody asked for, and tells whether the file can be read after them. */
    boolean skipRest() throws IOException {
        try {
            while (next() != null) {
                // A batch that is not read is not parsed.
            }
            return failure == null;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
