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
                quick.enter(true);
                lane = quick;
            }
        }

        /**
         * Returns whether it had to wait.
         *
         * @param mayRefuse false if it is too late for a 503, so that the request waits as long as it takes
         */
        boolean enterSlowLane(boolean mayRefuse) {
            if (lane == slow) {
                return false;
            }
            close();
            boolean waited = slow.enter(mayRefuse);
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

        /** Returns whether it had to wait. If it may refuse, it throws a 503 where too many wait, or for too long. */
        boolean enter(boolean mayRefuse) {
            if (!take(runningOrWaiting, mayRefuse ? 0 : Long.MAX_VALUE)) {
                throw refusal();
            }
            try {
                boolean atOnce = take(running, 0);
                if (!atOnce && !take(running, mayRefuse ? waitMillis : Long.MAX_VALUE)) {
                    throw refusal();
                }
                return !atOnce;
            } catch (Problem notEntered) {
                runningOrWaiting.release();
                throw notEntered;
            }
        }

        private Problem refusal() {
            refused.raise();
            return Problem.unavailable("too many searches are running");
        }

        private static boolean take(Semaphore permits, long millis) {
            try {
                return permits.tryAcquire(millis, TimeUnit.MILLISECONDS);
            } catch (InterruptedException stopping) {
                // The request ends here. Setting the flag again would close the socket before the answer is out.
                throw Problem.stopping();
            }
        }

        void leave() {
            running.release();
            runningOrWaiting.release();
        }
    }
}
