package sudoku.adapters.http;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches over one request that may take long. It sends a space every half second, and interrupts the request's thread
 * when that fails, since the client has gone then, or when the server ends its searches. The request's thread makes it
 * and closes it.
 *
 * <p>The first space starts the 200. So a request that may yet be refused keeps quiet for some beats.
 */
final class Heartbeat implements AutoCloseable {
    /** Enough to open nearly any body. */
    static final int OPENING_BEATS = 10;

    /** Enough for a search to end or to tell that it is long, even on a busy machine. */
    static final int QUICK_SEARCH_BEATS = 4;

    /** For a nearby client's reset to come back. */
    private static final int ROUND_TRIP_MILLIS = 10;

    final Reply reply;
    private final Thread request = Thread.currentThread();
    private final long beatMillis;
    private final BooleanSupplier searchesEnded;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final AtomicLong quietBeats = new AtomicLong();
    private @Nullable Thread beating;
    private volatile boolean searches;
    private volatile boolean endedRequest;

    /** Beats well within the idle time, or a request at work would be dropped as a stalled one. */
    Heartbeat(Reply reply, long idleMillis, BooleanSupplier searchesEnded) {
        this.reply = reply;
        this.beatMillis = Math.min(500, idleMillis / 4 + 1);
        this.searchesEnded = searchesEnded;
    }

    void sendSpacesAfter(int beats) {
        quietBeats.set(beats);
        if (beating == null) {
            beating = new Thread(this::beat, "sudoku-http-heartbeat");
            beating.setDaemon(true);
            beating.start();
        }
    }

    /** Until {@link #sendSpacesAfter}. Once the 200 has been sent, silence gains nothing. */
    void keepQuietUnlessBegun() {
        if (!reply.hasBegun()) {
            quietBeats.set(Long.MAX_VALUE);
        }
    }

    /** The request searches, so a server that stops does not wait for it. Any thread may call this. */
    void endWithSearches() {
        searches = true;
        if (searchesEnded.getAsBoolean()) {
            throw Problem.stopping();
        }
    }

    /** Starts the 200, and throws if the client has gone. The first write to a closed connection still succeeds. */
    void requireClient() {
        try {
            reply.sendSpace();
            Uninterruptibles.sleepUninterruptibly(ROUND_TRIP_MILLIS, TimeUnit.MILLISECONDS);
            reply.sendSpace();
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }

    /** Throws the 503 of a server that stops if it has ended the request, whose work may then be incomplete. */
    @Override
    public void close() {
        closed.countDown();
        if (beating != null) {
            await(beating);
        }
        if (endedRequest) {
            Thread.interrupted(); // the interrupt was ours, and would close the socket before the answer is out
            throw Problem.stopping();
        }
    }

    private void beat() {
        try {
            while (!closed.await(beatMillis, TimeUnit.MILLISECONDS)) {
                if (searches && searchesEnded.getAsBoolean()) {
                    endRequest();
                    return;
                }
                if (quietBeats.getAndDecrement() <= 0) {
                    reply.sendSpace();
                }
            }
        } catch (IOException | RuntimeException | Error clientGone) {
            endRequest();
        } catch (InterruptedException dropped) {
            // The request has ended.
        }
    }

    private void endRequest() {
        endedRequest = true;
        request.interrupt();
    }

    /** A space may be stuck behind a client that reads nothing. If the request is interrupted, so is that write. */
    private static void await(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException dropped) {
            thread.interrupt();
            Uninterruptibles.joinUninterruptibly(thread);
            Thread.currentThread().interrupt();
        }
    }
}
