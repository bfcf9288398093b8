package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;

/**
 * Gives one line for each request that has ended, such as {@code 2026-01-31T09:30:00Z 127.0.0.1 POST /check 200 3ms}.
 * The status is {@code -} if none was sent, and {@code cut} follows if the reply was not completed. The query is left
 * out, since it may hold puzzles. Put it first, so that it sees what other filters answer. Thread-safe.
 */
public final class AccessLogFilter extends Filter {
    private final Consumer<String> log;

    /** The log is called on the requests' threads, so it must be thread-safe. */
    public AccessLogFilter(Consumer<String> log) {
        this.log = log;
    }

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        Instant arrived = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        long start = System.nanoTime();
        String ending = "ms cut";
        try {
            chain.doFilter(exchange);
            ending = "ms";
        } finally {
            log.accept(String.join(
                    " ",
                    arrived.toString(),
                    exchange.getRemoteAddress().getAddress().getHostAddress(),
                    URLEncoder.encode(exchange.getRequestMethod(), UTF_8),
                    exchange.getRequestURI().getRawPath(),
                    exchange.getResponseCode() < 0 ? "-" : Integer.toString(exchange.getResponseCode()),
                    Duration.ofNanos(System.nanoTime() - start).toMillis() + ending));
        }
    }

    @Override
    public String description() {
        return "Logs each request";
    }
}
