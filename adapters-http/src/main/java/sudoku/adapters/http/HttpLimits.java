package sudoku.adapters.http;

import java.time.Duration;

/**
 * What one client, and all together, may take. Immutable: each {@code with} method returns a changed copy, and throws
 * {@link IllegalArgumentException} for a value that is not positive.
 *
 * <p>The last three limits are a {@link SudokuServer}'s. A host's own server has its own threads and timeouts; there
 * the idle time only paces the spaces that are sent during long work.
 */
public final class HttpLimits {
    /** 1 MiB for a board, 256 MiB for a batch, 4 batches and 512 requests at once, 10 s idle, and 20 s to stop. */
    public static final HttpLimits DEFAULT =
            new HttpLimits(1 << 20, 256L << 20, 4, 512, Duration.ofSeconds(10), Duration.ofSeconds(20));

    final int boardBytes;
    final long batchBytes;
    final int batches;
    final int requests;
    final Duration idleTime;
    final Duration stopTime;

    private HttpLimits(
            int boardBytes, long batchBytes, int batches, int requests, Duration idleTime, Duration stopTime) {
        if (boardBytes < 1
                || batchBytes < 1
                || batches < 1
                || requests < 1
                || idleTime.toMillis() < 1
                || stopTime.toMillis() < 1) {
            throw new IllegalArgumentException("a limit must be positive");
        }
        this.boardBytes = boardBytes;
        this.batchBytes = batchBytes;
        this.batches = batches;
        this.requests = requests;
        this.idleTime = idleTime;
        this.stopTime = stopTime;
    }

    /** The largest body of {@code POST /check}, before and after gzip. It is held in memory. */
    public HttpLimits withBoardBytes(int bytes) {
        return new HttpLimits(bytes, batchBytes, batches, requests, idleTime, stopTime);
    }

    /** The largest body of {@code POST /check/batch}, before and after gzip. It is held in a temporary file. */
    public HttpLimits withBatchBytes(long bytes) {
        return new HttpLimits(boardBytes, bytes, batches, requests, idleTime, stopTime);
    }

    /** How many batches run at once. One more gets a 503. */
    public HttpLimits withBatches(int count) {
        return new HttpLimits(boardBytes, batchBytes, count, requests, idleTime, stopTime);
    }

    /** How many requests are in flight at once, each on a thread. One more has its connection closed. */
    public HttpLimits withRequests(int count) {
        return new HttpLimits(boardBytes, batchBytes, batches, count, idleTime, stopTime);
    }

    /** How long a request may move no byte before it is dropped. */
    public HttpLimits withIdleTime(Duration time) {
        return new HttpLimits(boardBytes, batchBytes, batches, requests, time, stopTime);
    }

    /** How long closing the server waits at most for the requests in flight. */
    public HttpLimits withStopTime(Duration time) {
        return new HttpLimits(boardBytes, batchBytes, batches, requests, idleTime, time);
    }
}
