package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.IDLE_MILLIS;
import static sudoku.adapters.http.HttpLimits.Limit.REQUESTS;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * The server's threads: one for each request in flight, so that stalled clients block nobody, and one that interrupts
 * a request which has moved no byte for too long. The JDK's own timeout is total time, and would end slow uploads.
 */
final class Watchdog implements Executor, AutoCloseable {
    /** How long {@link #close} waits for threads that it has interrupted. */
    private static final long LAST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LongSupplier nanoTime;
    private final Warning stalled = new Warning("Dropped a request that moved no byte for too long");
    private final Warning full;
    private final Set<RequestThread> threads = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor pool;
    private final Thread patrol = new Thread(this::patrol, "sudoku-http-watchdog");
    private volatile long idleMillis;

    Watchdog(HttpLimits limits, LongSupplier nanoTime) {
        int requests = (int) limits.get(REQUESTS);
        this.nanoTime = nanoTime;
        idleMillis = limits.get(IDLE_MILLIS);
        full = new Warning("Closed a connection: " + requests + " requests are in flight, which is the limit");
        pool = new ThreadPoolExecutor(0, requests, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
            RequestThread thread = new RequestThread(work);
            threads.add(thread);
            return thread;
        });
        patrol.start();
    }

    /** The server's task includes reading the headers, so a client that stalls there is watched too. */
    @Override
    public void execute(Runnable request) {
        try {
            pool.execute(() -> {
                Watch watch = currentWatch();
                watch.begin();
                try {
                    request.run();
                } finally {
                    watch.end();
                }
            });
        } catch (RejectedExecutionException noThread) {
            full.raise();
            throw noThread; // upon which the server closes the connection
        }
    }

    /** Watches the body and the reply of the current thread's request. */
    void follow(HttpExchange exchange) {
        currentWatch().follow(exchange);
    }

    void shortenIdleTime(long millis) {
        idleMillis = Math.min(idleMillis, millis);
    }

    /** Interrupts what still runs. A thread that ignores this is left behind, so that the stop time holds. */
    @Override
    public void close() {
        long deadline = System.nanoTime() + LAST_WAIT_NANOS;
        pool.shutdownNow();
        patrol.interrupt();
        Uninterruptibles.joinUninterruptibly(patrol, deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        for (Thread thread : threads) {
            Uninterruptibles.joinUninterruptibly(thread, deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }

    private static Watch currentWatch() {
        return ((RequestThread) Thread.currentThread()).watch;
    }

    private void patrol() {
        try {
            while (true) {
                Thread.sleep(Math.min(idleMillis / 4 + 1, 250));
                threads.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
                for (RequestThread thread : threads) {
                    if (thread.watch.dropIfIdle(idleMillis)) {
                        stalled.raise();
                    }
                }
            }
        } catch (InterruptedException closed) {
            // The server has stopped.
        }
    }

    /** A daemon, so that one which is left behind cannot keep the host's JVM alive. */
    private final class RequestThread extends Thread {
        final Watch watch = new Watch(this, nanoTime);

        RequestThread(Runnable work) {
            super(work, "sudoku-http");
            setDaemon(true);
        }
    }
}
