package sudoku.adapters.http;

import com.sun.net.httpserver.Filter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * A running server for a {@link SudokuHandler}, which drops stalled clients and stops gracefully. Thread-safe.
 *
 * <p>Starting one sets the system properties {@code sun.net.httpserver.nodelay} and
 * {@code sun.net.httpserver.maxIdleConnections} unless they are set. The JDK reads them once, before its first server:
 * if yours is older, set them yourself, or replies on a kept connection stall for 40 ms.
 */
public final class SudokuServer implements AutoCloseable {
    private final Admission admission;
    private final GracefulServer server;

    /** The clock is the one by which requests are idle. */
    SudokuServer(
            SudokuHandler handler, InetSocketAddress address, List<? extends Filter> filters, LongSupplier nanoTime)
            throws IOException {
        this.admission = handler.admission;
        this.server = new GracefulServer(handler, handler.limits, address, filters, nanoTime);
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
        return server.uri();
    }

    /**
     * Refuses new requests, lets those in flight finish, and returns as soon as they have. Stalled clients and searches
     * get two more seconds, and all others the {@linkplain HttpLimits#withStopTime stop time}. What still runs then is
     * interrupted, and gets one last second. No thread is left, but for daemons that ignore the interrupt.
     */
    @Override
    public synchronized void close() {
        server.stop(() -> admission.endSearches(true));
        admission.endSearches(false); // the handler may serve again elsewhere
    }
}
