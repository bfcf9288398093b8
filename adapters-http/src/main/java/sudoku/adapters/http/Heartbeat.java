package sudoku.adapters.http;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs long work beside a request's thread, and ends it as soon as nobody waits for the answer. Thread-safe. */
final class Heartbeat {
    private final long pulseMillis;
    private volatile boolean searchesEnded;

    /** Pulses well within the idle time, or a request at work would be dropped as a stalled one. */
    Heartbeat(Duration idleTime) {
        pulseMillis = Math.min(500, idleTime.toMillis() / 4 + 1);
    }

    /** For a server that stops: a search may take hours, so it is not waited for. */
    void endSearches(boolean ended) {
        searchesEnded = ended;
    }

    <T> T during(Reply reply, boolean searches, Callable<T> work) throws IOException {
        FutureTask<T> task = new FutureTask<>(work);
        Thread worker = new Thread(task, "sudoku-http-work");
        worker.start();
        try {
            while (!(searches && searchesEnded)) {
                try {
                    return task.get(pulseMillis, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWorking) {
                    reply.pulse();
                }
            }
            throw Problem.unavailable("the server is stopping");
        } catch (InterruptedException dropped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the request was dropped");
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        } finally {
            worker.interrupt();
            Uninterruptibles.joinUninterruptibly(worker);
        }
    }
}
