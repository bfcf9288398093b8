package sudoku.adapters.format.internal.input;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Parsing a document, or preparing its clues, may take tens of megabytes for a moment before a limit stops it. So no
 * more threads do that at once than the heap has room for. Thread-safe.
 */
final class Headroom {
    private static final long BYTES_FOR_EACH = 32 << 20;

    /** All requests share the heap, so they share this. */
    static final Headroom OF_HEAP = new Headroom(Runtime.getRuntime().maxMemory());

    private final Semaphore places;

    Headroom(long bytes) {
        places = new Semaphore((int) Math.max(1, Math.min(bytes / BYTES_FOR_EACH, Integer.MAX_VALUE)), true);
    }

    /** Waits for a place, and throws {@link CancellationException} if it is interrupted meanwhile. */
    <T> T during(Supplier<T> work) {
        try {
            places.acquire();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    /** For work that is {@link #during} its place and has to wait for something else: others use the place meanwhile. */
    void stepOut(Runnable waiting) {
        places.release();
        try {
            waiting.run();
        } finally {
            places.acquireUninterruptibly();
        }
    }
}
