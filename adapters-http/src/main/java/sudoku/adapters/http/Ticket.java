package sudoku.adapters.http;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;

/**
 * What one request was let in with: its body, its share of the memory, and its place or turn. Close it before the
 * reply is completed, so that a client's next request is never refused for this one. For one thread at a time.
 */
final class Ticket implements Allowance, AutoCloseable {
    private final InputStream body;
    private final long mostBytes;
    private final Quota.Share memory;
    private final Heartbeat heartbeat;
    private final List<Holding> held = new ArrayList<>();

    /** Null for a request that needs no turn, or has got it. */
    private @Nullable SearchTurns turns;

    private boolean hasClues;

    Ticket(InputStream body, long mostBytes, Quota.Share memory, @Nullable SearchTurns turns, Heartbeat heartbeat) {
        this.body = body;
        this.mostBytes = mostBytes;
        this.memory = memory;
        this.turns = turns;
        this.heartbeat = heartbeat;
        hold(memory);
    }

    InputStream body() {
        return body;
    }

    void hold(Holding holding) {
        held.add(holding);
    }

    /** Comes before the call of a port. A long call starts the 200, so a route finds its 400s before this. */
    void startWork(boolean searches) {
        if (searches || hasClues) {
            awaitTurn();
            heartbeat.start();
        }
        heartbeat.working(searches || hasClues);
    }

    /** Whether the reply has not begun. If so, no pulse will begin it, and the caller must refuse the request. */
    boolean canStillRefuse() {
        return heartbeat.reply.holdBack();
    }

    @Override
    public void reserve(long bytes) {
        memory.growBy(bytes);
    }

    @Override
    public void prepareClues() {
        hasClues = true;
        awaitTurn();
    }

    @Override
    public void inflated(long bytes) throws IOException {
        if (bytes > mostBytes) {
            Problem tooLarge = Problem.tooLarge(mostBytes);
            if (canStillRefuse()) {
                throw tooLarge;
            }
            throw new IOException(tooLarge.getMessage());
        }
    }

    @Override
    public void close() throws IOException {
        try (body;
                heartbeat) {
            held.forEach(Holding::close);
        }
    }

    private void awaitTurn() {
        if (turns != null) {
            hold(turns.await());
            turns = null;
        }
    }
}
