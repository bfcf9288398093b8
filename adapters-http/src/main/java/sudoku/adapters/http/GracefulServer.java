package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.STOP_MILLIS;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/**
 * The JDK's server around any handler, with a thread for each request. It drops stalled clients, answers failures with
 * problems, and lets requests finish when it stops. Thread-safe.
 */
final class GracefulServer {
    private static final int BACKLOG = 1024;

    /** What stalled clients and long work get, once the server is stopping. */
    private static final long LAST_CHANCE_MILLIS = 2000;

    private final HttpHandler handler;
    private final HttpLimits limits;
    private final List<Filter> filters;
    private final HttpServer server;
    private final Watchdog watchdog;
    private final URI uri;
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicBoolean stopping = new AtomicBoolean();

    /** The clock is the one by which requests are idle. */
    GracefulServer(
            HttpHandler handler,
            HttpLimits limits,
            InetSocketAddress address,
            List<? extends Filter> filters,
            LongSupplier nanoTime)
            throws IOException {
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxIdleConnections", "4096");
        this.handler = handler;
        this.limits = limits;
        this.filters = List.copyOf(filters);
        this.server = HttpServer.create();
        try {
            server.bind(address, BACKLOG);
        } catch (IOException e) {
            server.stop(0); // its timer thread is running already
            throw e;
        }
        String host = address.getAddress().getHostAddress().replace("%", "%25");
        this.uri = URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort());
        this.watchdog = new Watchdog(limits, nanoTime);
        server.setExecutor(watchdog);
        server.createContext("/", this::serve);
        server.start();
    }

    URI uri() {
        return uri;
    }

    private void serve(HttpExchange exchange) throws IOException {
        watchdog.follow(exchange);
        inFlight.incrementAndGet(); // before the test, so that stop() cannot miss a request that was let in
        try {
            if (!stopping.get()) {
                filter(exchange, handler);
                return;
            }
        } finally {
            inFlight.decrementAndGet();
        }
        // Not counted, or a stream of latecomers would keep the server from stopping.
        filter(exchange, Problem.stopping()::send);
    }

    private void filter(HttpExchange exchange, HttpHandler last) throws IOException {
        Failures.guard(exchange, new Filter.Chain(filters, last)::doFilter);
    }

    /**
     * Refuses new requests, and waits for those in flight, at most for the stop time.
     *
     * @param endLongWork is run again and again once two seconds have passed, to end work that is not worth the wait
     */
    synchronized void stop(Runnable endLongWork) {
        if (stopping.getAndSet(true)) {
            return;
        }
        watchdog.shortenIdleTime(LAST_CHANCE_MILLIS);
        // HttpServer.stop(n) would wait all n seconds on Java 17, so the waiting is done here.
        long start = System.nanoTime();
        long waitedMillis = 0;
        while (inFlight.get() > 0 && waitedMillis < limits.get(STOP_MILLIS) && pause()) {
            waitedMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            if (waitedMillis > LAST_CHANCE_MILLIS) {
                endLongWork.run();
            }
        }
        server.stop(0);
        watchdog.close();
    }

    private static boolean pause() {
        try {
            Thread.sleep(10);
            return true;
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
