package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A running server for a {@link SudokuHandler}, set up to be left alone. Thread-safe.
 *
 * <p>Starting one sets the system properties {@code sun.net.httpserver.nodelay} and
 * {@code sun.net.httpserver.maxIdleConnections} unless they are set. The JDK reads them once, before its first server:
 * if yours is older, set them yourself, or replies on a kept connection stall for 40 ms.
 */
public final class SudokuServer implements AutoCloseable {
    private static final int BACKLOG = 1024;

    /** What stalled clients and searches get, once the server is stopping. */
    private static final Duration LAST_CHANCE = Duration.ofSeconds(2);

    private final SudokuHandler handler;
    private final HttpServer server;
    private final Watchdog watchdog;
    private final URI uri;
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicBoolean stopping = new AtomicBoolean();

    private SudokuServer(SudokuHandler handler, InetSocketAddress address) throws IOException {
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        System.getProperties().putIfAbsent("sun.net.httpserver.maxIdleConnections", "4096");
        this.handler = handler;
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
        this.watchdog = new Watchdog(handler.limits);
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
        return new SudokuServer(handler, address);
    }

    /** Such as {@code http://127.0.0.1:8080}. */
    public URI uri() {
        return uri;
    }

    private void serve(HttpExchange exchange) throws IOException {
        watchdog.watch(exchange);
        inFlight.incrementAndGet(); // before the test, so that close() cannot miss a request that was let in
        try {
            if (!stopping.get()) {
                handler.handle(exchange);
                return;
            }
        } finally {
            inFlight.decrementAndGet();
        }
        // Not counted, or a stream of latecomers would keep the server from stopping.
        Problem.unavailable("the server is stopping").send(exchange);
    }

    /**
     * Refuses new requests, lets those in flight finish, and returns as soon as they have. Stalled clients and searches
     * get two more seconds, and all others the {@linkplain HttpLimits#withStopTime stop time}. No thread is left.
     */
    @Override
    public synchronized void close() {
        if (stopping.getAndSet(true)) {
            return;
        }
        watchdog.shortenIdleTime(LAST_CHANCE);
        // HttpServer.stop(n) would wait all n seconds on Java 17, so the waiting is done here.
        long start = System.nanoTime();
        Duration waited = Duration.ZERO;
        while (inFlight.get() > 0 && waited.compareTo(handler.limits.stopTime) < 0 && pause()) {
            waited = Duration.ofNanos(System.nanoTime() - start);
            handler.heartbeat.endSearches(waited.compareTo(LAST_CHANCE) > 0);
        }
        server.stop(0);
        watchdog.close();
        handler.heartbeat.endSearches(false); // the handler may serve again elsewhere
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
