package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.BATCHES;
import static sudoku.adapters.http.HttpLimits.Limit.BATCH_BYTES;
import static sudoku.adapters.http.HttpLimits.Limit.BOARD_BYTES;
import static sudoku.adapters.http.HttpLimits.Limit.IDLE_MILLIS;
import static sudoku.adapters.http.HttpLimits.Limit.MEMORY_BYTES;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;

/**
 * Lets a request in if the heap and the cores can bear it, and answers 413 or 503 if not. What a request was given is
 * its {@link Ticket}. Thread-safe.
 */
final class Admission {
    private final HttpLimits limits;
    private final Quota memory;
    private final Quota batches;
    private final SearchTurns searchTurns;
    private volatile boolean searchesEnded;

    Admission(HttpLimits limits) {
        this.limits = limits;
        memory = new Quota(limits.get(MEMORY_BYTES), "the memory for large bodies is in use");
        batches = new Quota(limits.get(BATCHES), limits.get(BATCHES) + " batches are running, which is the limit");
        searchTurns = new SearchTurns(limits);
    }

    /** One board, with its body in memory. */
    Ticket single(HttpExchange exchange, Reply reply) throws IOException {
        int limit = (int) limits.get(BOARD_BYTES);
        Quota.Share share = memory.take(0);
        try {
            InputStream upload = Uploads.inMemory(exchange, limit, share);
            return Ticket.forOne(upload, limit, share, heartbeat(reply), searchTurns.new Turn());
        } catch (IOException | RuntimeException | Error refused) {
            share.close();
            throw refused;
        }
    }

    /**
     * Any number of boards, with their body on disk. A batch takes no turn from the single searches, because it may run
     * for hours and they would wait as long.
     */
    Ticket batch(HttpExchange exchange, Reply reply) throws IOException {
        long limit = limits.get(BATCH_BYTES);
        Quota.Share place = batches.take(1);
        Quota.Share share = memory.take(0);
        try {
            return Ticket.forBatch(Uploads.onDisk(exchange, limit, share), limit, share, heartbeat(reply), place);
        } catch (IOException | RuntimeException | Error refused) {
            share.close();
            place.close();
            throw refused;
        }
    }

    /** For a server that stops: a search may take hours, so it is not waited for. */
    void endSearches(boolean ended) {
        searchesEnded = ended;
    }

    private Heartbeat heartbeat(Reply reply) {
        return new Heartbeat(reply, limits.get(IDLE_MILLIS), () -> searchesEnded);
    }
}
