package sudoku.adapters.http;

import static java.util.stream.Collectors.toUnmodifiableSet;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;

/**
 * Lets pages from other origins call the routes (CORS), without cookies. It answers their preflight requests itself, so
 * put it before a filter that authenticates. Other origins get no permission, and their browsers withhold the reply.
 * Immutable.
 */
public final class CorsFilter extends Filter {
    private static final String ANY = "*";

    private final Set<String> origins;

    /**
     * Allows these origins, each such as {@code https://game.example} or {@code http://localhost:5173}, or {@code *}
     * for all.
     *
     * @throws IllegalArgumentException if one has another form, such as with a path, and so would never match
     */
    public CorsFilter(Collection<String> origins) {
        this.origins = origins.stream().map(CorsFilter::asBrowsersSendIt).collect(toUnmodifiableSet());
    }

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        Headers request = exchange.getRequestHeaders();
        Headers reply = exchange.getResponseHeaders();
        String origin = request.getFirst("Origin");
        reply.add("Vary", "Origin");
        if (origin != null && (origins.contains(ANY) || origins.contains(origin))) {
            reply.set("Access-Control-Allow-Origin", origins.contains(ANY) ? ANY : origin);
            reply.set("Access-Control-Expose-Headers", "Retry-After");
            if (exchange.getRequestMethod().equals("OPTIONS") && request.containsKey("Access-Control-Request-Method")) {
                answerPreflight(exchange);
                return;
            }
        }
        chain.doFilter(exchange);
    }

    @Override
    public String description() {
        return "Allows calls from " + origins;
    }

    /** Browsers always allow GET, HEAD and POST, which are all the methods that the routes take. */
    private static void answerPreflight(HttpExchange exchange) throws IOException {
        String asked = exchange.getRequestHeaders().getFirst("Access-Control-Request-Headers");
        if (asked != null) {
            exchange.getResponseHeaders().set("Access-Control-Allow-Headers", asked);
        }
        exchange.getResponseHeaders().set("Access-Control-Max-Age", "600");
        exchange.getRequestBody().close(); // or the JDK drops the connection
        exchange.sendResponseHeaders(204, -1);
        exchange.close();
    }

    private static String asBrowsersSendIt(String origin) {
        String lowerCase = origin.toLowerCase(Locale.ROOT);
        if (!lowerCase.matches("\\*|[a-z][a-z0-9+.-]*://[a-z0-9._:\\[\\]-]+")) {
            throw new IllegalArgumentException("'" + origin + "' is not an origin such as https://game.example, or *");
        }
        return lowerCase.replaceFirst("^(http://.*):80$|^(https://.*):443$", "$1$2");
    }
}
