package sudoku.adapters.http;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.http.SearchTurns.Turn;

/**
 * What one request was let in with: its upload, its share of the memory, and its place among the batches or its turn
 * among the searches. For one thread at a time, but that any thread of a batch may call {@link #prepareClues}.
 */
final class Ticket implements Allowance, AutoCloseable {
    private final InputStream upload;
    private final long mostBytes;
    private final Quota.Share memory;
    private final Heartbeat heartbeat;

    /** A batch has a place, and a single board has a turn. */
    private final Quota.@Nullable Share place;

    private final @Nullable Turn turn;
    private boolean waitedForTurn;

    private Ticket(
            InputStream upload,
            long mostBytes,
            Quota.Share memory,
            Heartbeat heartbeat,
            Quota.@Nullable Share place,
            @Nullable Turn turn) {
        this.upload = upload;
        this.mostBytes = mostBytes;
        this.memory = memory;
        this.heartbeat = heartbeat;
        this.place = place;
        this.turn = turn;
    }

    static Ticket forOne(InputStream upload, long mostBytes, Quota.Share memory, Heartbeat heartbeat, Turn turn) {
        return new Ticket(upload, mostBytes, memory, heartbeat, null, turn);
    }

    /** Even finding its first board may take long, so its heartbeat starts at once. */
    static Ticket forBatch(
            InputStream upload, long mostBytes, Quota.Share memory, Heartbeat heartbeat, Quota.Share place) {
        heartbeat.sendSpacesAfter(Heartbeat.OPENING_BEATS);
        return new Ticket(upload, mostBytes, memory, heartbeat, place, null);
    }

    /** That of a single board can be {@linkplain InputStream#reset reset} to its start. */
    InputStream upload() {
        return upload;
    }

    /** For a request that will search. A small body takes no memory, so only its turn bounds how many are read. */
    void enterBeforeReading() {
        if (turn != null && memory.isEmpty()) {
            turn.enterQuickLane();
        }
    }

    /** Comes before the call of a port. A long call starts the 200, so a route finds its 400s before this. */
    void startWork(boolean maySearch) {
        if (turn == null) {
            heartbeat.sendSpacesAfter(0);
        } else if (maySearch) {
            turn.enterQuickLane();
            heartbeat.sendSpacesAfter(Heartbeat.QUICK_SEARCH_BEATS);
        }
        if (maySearch) {
            heartbeat.endWithSearches();
        }
    }

    /** A search on a single board calls this when it turns out to be long. It goes on only if its client is there. */
    void beforeLongSearch() {
        heartbeat.keepQuietUnlessBegun(); // so that the answer can still be a 503
        awaitSlowLane();
        if (waitedForTurn) {
            waitedForTurn = false;
            heartbeat.requireClient();
        }
        heartbeat.sendSpacesAfter(0);
    }

    /** Whether an error can still take the reply's place. If so, the caller must throw one: no more spaces are sent. */
    boolean canStillRefuse() {
        return heartbeat.reply.keepForError();
    }

    @Override
    public void reserve(long bytes) {
        memory.growBy(bytes);
    }

    @Override
    public void prepareClues() {
        awaitSlowLane();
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
        try (upload;
                heartbeat;
                memory;
                place;
                turn) {
            // Each is closed, even if another fails.
        }
    }

    private void awaitSlowLane() {
        heartbeat.endWithSearches();
        if (turn != null && turn.enterSlowLane(!heartbeat.reply.hasBegun())) {
            waitedForTurn = true;
        }
    }
}
