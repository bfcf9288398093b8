package sudoku.adapters.http;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs long work beside a request's thread, and ends it as soon as nobody waits for the answer. Thread-safe. */
final class Heartbeat {
    private final long pulseMillis;
    private volatile boolean searchesEnded;

    /** Pulses well within the idle time, or a request at work would be dropped as a stalled one. */
    Heartbeat(long idleMillis) {
        pulseMillis = Math.min(500, idleMillis / 4 + 1);
    }

    void endSearches(boolean ended) {
        searchesEnded = ended;
    }

    void during(Reply reply, boolean searches, Runnable work) throws IOException {
        FutureTask<Boolean> task = new FutureTask<>(work, true);
        Thread worker = new Thread(task, "sudoku-http-work");
        worker.start();
        try {
            while (!(searches && searchesEnded)) {
                try {
                    task.get(pulseMillis, TimeUnit.MILLISECONDS);
                    return;
                } catch (TimeoutException stillWorking) {
                    reply.pulse();
                }
            }
            throw Problem.stopping();
        } catch (InterruptedException dropped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the request was dropped");
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        } finally {
            worker.interrupt();
            Uninterruptibles.joinUninterruptibly(worker); // the work must not outlive the request's body and place
        }
    }
}
