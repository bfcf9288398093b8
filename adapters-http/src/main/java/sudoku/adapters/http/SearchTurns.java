package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.IDLE_MILLIS;
import static sudoku.adapters.http.HttpLimits.Limit.SEARCHES;
import static sudoku.adapters.http.HttpLimits.Limit.WAITING_SEARCHES;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets so many searches on single boards run at once, and so many more wait in line. Thread-safe. */
final class SearchTurns {
    private final Quota letIn;
    private final Semaphore running;
    private final long waitMillis;

    SearchTurns(HttpLimits limits) {
        letIn = new Quota(limits.get(SEARCHES) + limits.get(WAITING_SEARCHES), "too many searches are running");
        running = new Semaphore((int) limits.get(SEARCHES), true);
        waitMillis = limits.get(IDLE_MILLIS) / 2;
    }

    /** Nothing is sent meanwhile, so that the answer can still be a 503. The wait must end within the idle time. */
    Holding await() {
        Quota.Share place = letIn.take(1);
        try {
            if (running.tryAcquire(waitMillis, TimeUnit.MILLISECONDS)) {
                return () -> {
                    running.release();
                    place.close();
                };
            }
            place.close();
            throw letIn.refuse();
        } catch (InterruptedException stopping) {
            place.close();
            // The request ends here. Setting the flag again would close the socket before the answer is out.
            throw Problem.stopping();
        }
    }
}
