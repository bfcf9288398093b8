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
    private final NumberType type;
    private final Numbering numbering;
    private final NpyShape shape;
    private final long boardsBefore;
    private final int boardBytes;
    private long taken;
    private @Nullable IOException failure;
    private boolean failureThrown;

    NpyBoards(InputStream in, NumberType type, Numbering numbering, NpyShape shape, long boardsBefore) {
        this.in = in;
        this.type = type;
        this.numbering = numbering;
        this.shape = shape;
        this.boardsBefore = boardsBefore;
        this.boardBytes = shape.cells() * type.width();
    }

    @Override
    public @Nullable Batch next() {
        if (failure == null && taken < shape.boards()) {
            byte[] data = new byte[(int) Math.min(BATCH_BYTES / boardBytes, shape.boards() - taken) * boardBytes];
            int boards = fill(data) / boardBytes;
            if (boards > 0) {
                Batch batch = new NpyBatch(data, type, numbering, shape, lastNumber() + 1, boards);
                taken += boards;
                return batch;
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
                                    .formatted(taken + filled / boardBytes, shape.boards()));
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
