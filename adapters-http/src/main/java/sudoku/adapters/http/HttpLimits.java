package sudoku.adapters.http;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * What one client, and all together, may take. Immutable: each {@code with} method returns a changed copy, and throws
 * {@link IllegalArgumentException} for a value that is not positive.
 *
 * <p>The last three limits are a {@link SudokuServer}'s. A host's own server has its own threads and timeouts; there
 * the idle time only paces the spaces that are sent during long work, and bounds the wait of a search.
 */
public final class HttpLimits {
    /** The defaults that the methods below name. Those that depend on the heap or the cores are this JVM's. */
    public static final HttpLimits DEFAULT = new HttpLimits(Map.of())
            .withBoardBytes(1 << 20)
            .withBatchBytes(256L << 20)
            .withMemoryBytes(Runtime.getRuntime().maxMemory() / 32)
            .withBatches(4)
            .withSearches(Runtime.getRuntime().availableProcessors())
            .withWaitingSearches(Math.min(32 * Runtime.getRuntime().availableProcessors(), 256))
            .withRequests(512)
            .withIdleTime(Duration.ofSeconds(10))
            .withStopTime(Duration.ofSeconds(20));

    enum Limit {
        BOARD_BYTES,
        BATCH_BYTES,
        MEMORY_BYTES,
        BATCHES,
        SEARCHES,
        WAITING_SEARCHES,
        REQUESTS,
        IDLE_MILLIS,
        STOP_MILLIS
    }

    private final Map<Limit, Long> values;

    private HttpLimits(Map<Limit, Long> values) {
        this.values = values;
    }

    /** The largest body of a single board, before and after gzip: 1 MiB by default. It is held in memory. */
    public HttpLimits withBoardBytes(int bytes) {
        return with(Limit.BOARD_BYTES, bytes);
    }

    /** The largest body of a batch, before and after gzip: 256 MiB by default. It is held in a temporary file. */
    public HttpLimits withBatchBytes(long bytes) {
        return with(Limit.BATCH_BYTES, bytes);
    }

    /**
     * How many bytes the bodies in memory, the long records of batches, and what formats hold, such as a workbook's
     * strings, may have together. A body that does not fit gets a 503, unless it is the only one or has at most 16 KiB.
     * The default is a 32nd of the heap, because reading a body takes several times its size.
     */
    public HttpLimits withMemoryBytes(long bytes) {
        return with(Limit.MEMORY_BYTES, bytes);
    }

    /** How many batches run at once, with or without searches: 4 by default. One more gets a 503. */
    public HttpLimits withBatches(int count) {
        return with(Limit.BATCHES, count);
    }

    /**
     * How many long searches on single boards run at once: one for each core by default. One more waits for its turn.
     * Searches that end within a moment have as many turns of their own.
     */
    public HttpLimits withSearches(int count) {
        return with(Limit.SEARCHES, count);
    }

    /**
     * How many searches wait for their turn: by default 32 for each core, and 256 at most. One more gets a 503, and so
     * does one that has waited for half the idle time.
     */
    public HttpLimits withWaitingSearches(int count) {
        return with(Limit.WAITING_SEARCHES, count);
    }

    /** How many requests are in flight at once, each on a thread: 512 by default. One more is disconnected. */
    public HttpLimits withRequests(int count) {
        return with(Limit.REQUESTS, count);
    }

    /**
     * How long a request may move no byte before it is dropped: 10 seconds by default. A reply that waits for its
     * reader gets twelve times as long.
     */
    public HttpLimits withIdleTime(Duration time) {
        return with(Limit.IDLE_MILLIS, time.toMillis());
    }

    /** How long closing the server waits at most for the requests in flight: 20 seconds by default. */
    public HttpLimits withStopTime(Duration time) {
        return with(Limit.STOP_MILLIS, time.toMillis());
    }

    long get(Limit limit) {
        return Objects.requireNonNull(values.get(limit));
    }

    private HttpLimits with(Limit limit, long value) {
        if (value < 1) {
            throw new IllegalArgumentException("a limit must be positive");
        }
        Map<Limit, Long> changed = new EnumMap<>(Limit.class);
        changed.putAll(values);
        changed.put(limit, value);
        return new HttpLimits(changed);
    }
}
