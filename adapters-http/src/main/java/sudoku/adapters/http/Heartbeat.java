package sudoku.adapters.http;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Stands beside one request that may take long. It pulses the reply, and interrupts the request's thread as soon as
 * nobody waits for the answer, or the server ends its searches. That thread makes it and closes it.
 */
final class Heartbeat implements AutoCloseable {
    /** A pulse starts the 200. So a request that is still opening its body, and may yet be refused, gets more time. */
    private static final int QUIET_BEATS_WHILE_OPENING = 10;

    private final Thread request = Thread.currentThread();
    final Reply reply;
    private final long beatMillis;
    private final BooleanSupplier searchesEnded;
    private final CountDownLatch closed = new CountDownLatch(1);
    private @Nullable Thread beating;
    private volatile boolean working;
    private volatile boolean searches;
    private volatile boolean endedRequest;

    /** Beats well within the idle time, or a request at work would be dropped as a stalled one. */
    Heartbeat(Reply reply, long idleMillis, BooleanSupplier searchesEnded) {
        this.reply = reply;
        this.beatMillis = Math.min(500, idleMillis / 4 + 1);
        this.searchesEnded = searchesEnded;
    }

    void start() {
        if (beating == null) {
            beating = new Thread(this::beat, "sudoku-http-heartbeat");
            beating.setDaemon(true);
            beating.start();
        }
    }

    /** The request is about to call its port. */
    void working(boolean searching) {
        working = true;
        searches |= searching;
        if (searches && searchesEnded.getAsBoolean()) {
            throw Problem.stopping();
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
            for (long beats = 1; !closed.await(beatMillis, TimeUnit.MILLISECONDS); beats++) {
                if (searches && searchesEnded.getAsBoolean()) {
                    endRequest();
                    return;
                }
                if (working || beats > QUIET_BEATS_WHILE_OPENING) {
                    reply.pulse();
                }
            }
        } catch (IOException | RuntimeException | Error unheard) {
            endRequest();
        } catch (InterruptedException dropped) {
            // The request has ended.
        }
    }

    private void endRequest() {
        endedRequest = true;
        request.interrupt();
    }

    /** A pulse may be stuck behind a client that reads nothing. Once the request is dropped for that, so is it. */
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
