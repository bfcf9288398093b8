package sudoku.adapters.http;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The server's threads: one for each request in flight, so that stalled clients block nobody, and one that interrupts
 * a request which has moved no byte for too long. The JDK's own timeout is total time, and would end slow uploads.
 */
final class Watchdog implements Executor, AutoCloseable {
    private static final int WRITE_SLICE = 8192;

    /** For each thread at work, when it last moved a byte. */
    private final Map<Thread, Long> lastMoved = new ConcurrentHashMap<>();

    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final ThreadPoolExecutor pool;
    private final Thread patrol = new Thread(this::patrol, "sudoku-http-watchdog");
    private volatile Duration idleTime;

    Watchdog(HttpLimits limits) {
        idleTime = limits.idleTime;
        pool = new ThreadPoolExecutor(0, limits.requests, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
            Thread thread = new Thread(work, "sudoku-http");
            threads.removeIf(old -> old.getState() == Thread.State.TERMINATED);
            threads.add(thread);
            return thread;
        });
        patrol.start();
    }

    /** The server's task includes reading the headers, so a client that stalls there is watched too. */
    @Override
    public void execute(Runnable request) {
        pool.execute(() -> {
            lastMoved.put(Thread.currentThread(), System.nanoTime());
            try {
                request.run();
            } finally {
                lastMoved.remove(Thread.currentThread());
            }
        });
    }

    /** Counts the bytes of the current thread's exchange as signs of life, whichever thread moves them. */
    void watch(HttpExchange exchange) {
        Thread owner = Thread.currentThread();
        Runnable moved = () -> lastMoved.replace(owner, System.nanoTime());
        moved.run();
        exchange.setStreams(
                new FilterInputStream(exchange.getRequestBody()) {
                    @Override
                    public int read(byte[] buffer, int offset, int length) throws IOException {
                        int read = in.read(buffer, offset, length);
                        moved.run();
                        return read;
                    }
                },
                new FilterOutputStream(exchange.getResponseBody()) {
                    @Override
                    public void write(byte[] bytes, int offset, int length) throws IOException {
                        for (int done = 0; done < length; done += WRITE_SLICE) {
                            out.write(bytes, offset + done, Math.min(WRITE_SLICE, length - done));
                            moved.run();
                        }
                    }

                    @Override
                    public void flush() throws IOException {
                        out.flush();
                        moved.run();
                    }
                });
    }

    void shortenIdleTime(Duration shorter) {
        idleTime = shorter.compareTo(idleTime) < 0 ? shorter : idleTime;
    }

    private void patrol() {
        try {
            while (true) {
                Thread.sleep(Math.min(idleTime.toMillis() / 4 + 1, 250));
                lastMoved.keySet().forEach(thread -> lastMoved.computeIfPresent(thread, this::interruptIfIdle));
            }
        } catch (InterruptedException closed) {
            // The server has stopped.
        }
    }

    /** Runs under the map's lock for the thread, so the interrupt cannot hit the thread's next request. */
    private Long interruptIfIdle(Thread thread, Long since) {
        if (System.nanoTime() - since > idleTime.toNanos()) {
            thread.interrupt(); // which closes the socket that it is blocked on
        }
        return since;
    }

    /** Interrupts what still runs, and waits until every thread has ended. */
    @Override
    public void close() {
        pool.shutdownNow();
        patrol.interrupt();
        Uninterruptibles.joinUninterruptibly(patrol);
        threads.forEach(Uninterruptibles::joinUninterruptibly);
    }
}
