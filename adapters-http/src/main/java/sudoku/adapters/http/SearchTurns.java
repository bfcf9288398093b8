package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.IDLE_MILLIS;
import static sudoku.adapters.http.HttpLimits.Limit.SEARCHES;
import static sudoku.adapters.http.HttpLimits.Limit.WAITING_SEARCHES;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Shares the cores among the searches on single boards. Thread-safe.
 *
 * <p>A search starts in the quick lane, and moves to the slow lane when it tells that it will take long. So a quick one
 * never waits for a slow one. The quick lane has the same limits, since a host's decorator may make new criteria, and
 * its searches then never tell.
 */
final class SearchTurns {
    private final Lane quick;
    private final Lane slow;

    SearchTurns(HttpLimits limits) {
        quick = new Lane(limits);
        slow = new Lane(limits);
    }

    /** One request's turn, in neither lane at first. For one thread at a time. */
    final class Turn implements AutoCloseable {
        private @Nullable Lane lane;

        void enterQuickLane() {
            if (lane == null) {
                quick.enter();
                lane = quick;
            }
        }

        /** Returns whether it had to wait. */
        boolean enterSlowLane() {
            if (lane == slow) {
                return false;
            }
            close();
            boolean waited = slow.enter();
            lane = slow;
            return waited;
        }

        @Override
        public void close() {
            if (lane != null) {
                lane.leave();
                lane = null;
            }
        }
    }

    /** Lets so many requests run at once, and so many more wait in order. */
    private static final class Lane {
        private final Warning refused = new Warning("Refused a request: too many searches are running");
        private final Semaphore runningOrWaiting;
        private final Semaphore running;
        private final long waitMillis;

        Lane(HttpLimits limits) {
            long both = limits.get(SEARCHES) + limits.get(WAITING_SEARCHES);
            runningOrWaiting = new Semaphore((int) Math.min(both, Integer.MAX_VALUE));
            running = new Semaphore((int) limits.get(SEARCHES), true);
            waitMillis = limits.get(IDLE_MILLIS) / 2; // nothing is sent meanwhile, so it must end within the idle time
        }

        /** Returns whether it had to wait. Throws a 503 if too many wait, or the wait is too long. */
        boolean enter() {
            if (runningOrWaiting.tryAcquire()) {
                try {
                    boolean atOnce = running.tryAcquire(0, TimeUnit.MILLISECONDS);
                    if (atOnce || running.tryAcquire(waitMillis, TimeUnit.MILLISECONDS)) {
                        return !atOnce;
                    }
                } catch (InterruptedException stopping) {
                    runningOrWaiting.release();
                    // The request ends here. Setting the flag again would close the socket before the answer is out.
                    throw Problem.stopping();
                }
                runningOrWaiting.release();
            }
            refused.raise();
            throw Problem.unavailable("too many searches are running");
        }

        void leave() {
            running.release();
            runningOrWaiting.release();
        }
    }
}
