package sudoku.adapters.http;

import static sudoku.adapters.http.HttpLimits.Limit.STOP_MILLIS;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;

/**
 * A running server for a {@link SudokuHandler}, which drops stalled clients and stops gracefully. Thread-safe.
 *
 * <p>Starting one sets the system properties {@code sun.net.httpserver.nodelay} and
 * {@code sun.net.httpserver.maxIdleConnections} unless they are set. The JDK reads them once, before its first server:
 * if yours is older, set them yourself, or replies on a kept connection stall for 40 ms.
 */
public final class SudokuServer implements AutoCloseable {
    private static final int BACKLOG = 1024;

    /** What stalled clients and searches get, once the server is stopping. */
    private static final long LAST_CHANCE_MILLIS = 2000;

    private final SudokuHandler handler;
    private final List<Filter> filters;
    private final HttpServer server;
    private final Watchdog watchdog;
    private final URI uri;
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicBoolean stopping = new AtomicBoolean();

    /** The clock is the one by which requests are idle. */
    SudokuServer(
            SudokuHandler handler, InetSocketAddress address, List<? extends Filter> filters, LongSupplier nanoTime)
            throws IOException {
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxIdleConnections", "4096");
        this.handler = handler;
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
        this.watchdog = new Watchdog(handler.limits, nanoTime);
        server.setExecutor(watchdog);
        server.createContext("/", this::serve);
        server.start();
    }

    /**
     * Starts on the loopback address. Port 0 picks a free one.
     *
     * @throws IOException if the port cannot be had
     */
    public static SudokuServer start(SudokuHandler handler, int port) throws IOException {
        return start(handler, new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /**
     * Starts on any address. There is no authentication or TLS: put a proxy before it.
     *
     * @throws IOException if the address cannot be had
     */
    public static SudokuServer start(SudokuHandler handler, InetSocketAddress address) throws IOException {
        return start(handler, address, List.of());
    }

    /**
     * Starts with filters, which see every request in their order before the handler does. They run under the same
     * idle time and stop time as the handler, and what they throw unchecked is logged and answered with a 500.
     *
     * @throws IOException if the address cannot be had
     * @see CorsFilter
     * @see AccessLogFilter
     */
    public static SudokuServer start(SudokuHandler handler, InetSocketAddress address, List<? extends Filter> filters)
            throws IOException {
        return new SudokuServer(handler, address, filters, System::nanoTime);
    }

    /** Such as {@code http://127.0.0.1:8080}. */
    public URI uri() {
        return uri;
    }

    private void serve(HttpExchange exchange) throws IOException {
        watchdog.follow(exchange);
        inFlight.incrementAndGet(); // before the test, so that close() cannot miss a request that was let in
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
     * Refuses new requests, lets those in flight finish, and returns as soon as they have. Stalled clients and searches
     * get two more seconds, and all others the {@linkplain HttpLimits#withStopTime stop time}. What still runs then is
     * interrupted, and gets one last second. No thread is left, but for daemons that ignore the interrupt.
     */
    @Override
    public synchronized void close() {
        if (stopping.getAndSet(true)) {
            return;
        }
        watchdog.shortenIdleTime(LAST_CHANCE_MILLIS);
        // HttpServer.stop(n) would wait all n seconds on Java 17, so the waiting is done here.
        long start = System.nanoTime();
        long waitedMillis = 0;
        while (inFlight.get() > 0 && waitedMillis < handler.limits.get(STOP_MILLIS) && pause()) {
            waitedMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
            handler.admission.endSearches(waitedMillis > LAST_CHANCE_MILLIS);
        }
        server.stop(0);
        watchdog.close();
        handler.admission.endSearches(false); // the handler may serve again elsewhere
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
