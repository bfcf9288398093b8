package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.BATCHES;
import static sudoku.adapters.http.HttpLimits.Limit.BATCH_BYTES;
import static sudoku.adapters.http.HttpLimits.Limit.BOARD_BYTES;
import static sudoku.adapters.http.HttpLimits.Limit.IDLE_MILLIS;
import static sudoku.adapters.http.HttpLimits.Limit.MEMORY_BYTES;
import static sudoku.adapters.http.HttpLimits.Limit.SEARCHES;
import static sudoku.adapters.http.HttpLimits.Limit.WAITING_SEARCHES;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets a request in if the heap and the cores can bear it, and answers 413 or 503 if not. It takes in the body, lends
 * the route what it needs, and completes the reply, so that a route only reads, calls a port and writes. Thread-safe.
 */
@SuppressWarnings("try") // a place is held for the length of a block, and not used in it
final class Admission {
    /** What a route does with a request that was let in. */
    interface Route {
        void answer(InputStream body, Work work, Reply reply) throws IOException;
    }

    /** Runs a route's call of the core. A long call starts the 200, so a route finds its 400s before it. */
    interface Work {
        void run(Runnable call) throws IOException;
    }

    private final HttpLimits limits;
    private final Heartbeat heartbeat;
    private final Quota memory;
    private final Quota batches;
    private final Quota searchesLetIn;
    private final Semaphore searchTurns;

    Admission(HttpLimits limits) {
        this.limits = limits;
        heartbeat = new Heartbeat(limits.get(IDLE_MILLIS));
        memory = new Quota(limits.get(MEMORY_BYTES), "the memory for large bodies is in use");
        batches = new Quota(limits.get(BATCHES), limits.get(BATCHES) + " batches are running, which is the limit");
        searchesLetIn = new Quota(limits.get(SEARCHES) + limits.get(WAITING_SEARCHES), "too many searches are running");
        searchTurns = new Semaphore((int) limits.get(SEARCHES), true);
    }

    /** One board, with its body in memory. A search waits for its turn. */
    void single(HttpExchange exchange, boolean searches, Route route) throws IOException {
        Reply reply = new Reply(exchange, "application/json");
        try (Quota.Share share = memory.take(0)) {
            InputStream body = Bodies.inMemory(exchange, (int) limits.get(BOARD_BYTES), share);
            route.answer(body, searches ? call -> search(reply, call) : Runnable::run, reply);
        }
        reply.complete(); // after the release, so that a client's next request is never refused for this one
    }

    /**
     * Any number of boards, with their body on disk. A batch takes no turn from the single searches, because it may run
     * for hours and they would wait as long.
     */
    void batch(HttpExchange exchange, boolean searches, Route route) throws IOException {
        Reply reply = new Reply(exchange, "application/x-ndjson");
        try (Quota.Share place = batches.take(1);
                FileChannel file = Bodies.newSpool()) {
            InputStream body = Bodies.onDisk(exchange, limits.get(BATCH_BYTES), file);
            route.answer(body, call -> heartbeat.during(reply, searches, call), reply);
        }
        reply.complete();
    }

    /** For a server that stops: a search may take hours, so it is not waited for. */
    void endSearches(boolean ended) {
        heartbeat.endSearches(ended);
    }

    private void search(Reply reply, Runnable call) throws IOException {
        try (Quota.Share place = searchesLetIn.take(1)) {
            awaitTurn();
            try {
                heartbeat.during(reply, true, call);
            } finally {
                searchTurns.release();
            }
        }
    }

    /** Nothing is sent meanwhile, so that the answer can still be a 503. The wait must end within the idle time. */
    private void awaitTurn() {
        try {
            if (!searchTurns.tryAcquire(limits.get(IDLE_MILLIS) / 2, TimeUnit.MILLISECONDS)) {
                throw searchesLetIn.refuse();
            }
        } catch (InterruptedException stopping) {
            // The request ends here. Setting the flag again would close the socket before the answer is out.
            throw Problem.stopping();
        }
    }
}
