package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sudoku.adapters.format.read.InputException;
import sudoku.application.CheckSudoku;

/**
 * All routes, under whatever path it is mounted: {@code server.createContext("/sudoku", handler)}. Thread-safe. It
 * keeps no thread or file between requests, so there is nothing to close.
 *
 * <p>Mistakes are answered as RFC 9457 problems. A failure after a reply has started is thrown as an
 * {@link IOException}, upon which the server drops the connection.
 */
public final class SudokuHandler implements HttpHandler {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private record Route(List<String> methods, HttpHandler handler) {}

    final HttpLimits limits;
    final Heartbeat heartbeat;
    private final Map<String, Route> routes = new HashMap<>();

    /** With the {@linkplain HttpLimits#DEFAULT default limits}. */
    public SudokuHandler(CheckSudoku checkSudoku) {
        this(checkSudoku, HttpLimits.DEFAULT);
    }

    /** With other limits. */
    public SudokuHandler(CheckSudoku checkSudoku, HttpLimits limits) {
        this.limits = limits;
        this.heartbeat = new Heartbeat(limits.idleTime);
        CheckRoutes check = new CheckRoutes(checkSudoku, limits, heartbeat);
        routes.put("/check", new Route(List.of("POST"), check::checkOne));
        routes.put("/check/batch", new Route(List.of("POST"), check::checkBatch));
        routes.put("/health", fixed("application/json", "{\"status\":\"ok\"}".getBytes(UTF_8)));
        routes.put("/openapi.json", fixed("application/json", resource("openapi.json")));
        routes.put("/", fixed("text/html; charset=utf-8", resource("page/index.html")));
        for (String name : PageFiles.NAMES) {
            routes.put("/" + name, fixed(PageFiles.contentType(name), resource("page/" + name)));
        }
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        try {
            route(exchange);
        } catch (Problem problem) {
            answer(exchange, problem);
        } catch (InputException mistake) {
            answer(exchange, Problem.badRequest(String.valueOf(mistake.getMessage())));
        } catch (UncheckedIOException failure) {
            if (exchange.getResponseCode() > 0) {
                throw new IOException("the client has gone", failure);
            }
            fail(exchange, failure);
        } catch (RuntimeException | Error failure) {
            fail(exchange, failure); // an Error that escaped would leave the client waiting for ever
        }
    }

    private void route(HttpExchange exchange) throws IOException {
        String mount = exchange.getHttpContext().getPath();
        String full = exchange.getRequestURI().getPath();
        String path = full.substring(mount.endsWith("/") ? mount.length() - 1 : mount.length());
        if (path.isEmpty()) {
            // The page's links are relative, so its address must end with a slash.
            String raw = exchange.getRequestURI().getRawPath();
            exchange.getResponseHeaders().set("Location", "." + raw.substring(raw.lastIndexOf('/')) + "/");
            exchange.sendResponseHeaders(308, -1);
            exchange.close();
            return;
        }
        Route route = routes.get(path);
        if (route == null) {
            throw Problem.notFound(full);
        }
        if (!route.methods.contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", route.methods));
            throw Problem.methodNotAllowed(String.join(" or ", route.methods));
        }
        route.handler.handle(exchange);
    }

    private static void fail(HttpExchange exchange, Throwable failure) throws IOException {
        System.getLogger(SudokuHandler.class.getName()).log(Level.ERROR, "A request failed", failure);
        answer(exchange, Problem.internal());
    }

    private static void answer(HttpExchange exchange, Problem problem) throws IOException {
        if (exchange.getResponseCode() > 0) {
            throw new IOException("the reply is cut short", problem);
        }
        problem.send(exchange);
    }

    private static Route fixed(String contentType, byte[] body) {
        return new Route(List.of("GET", "HEAD"), exchange -> {
            exchange.getResponseHeaders().set("Content-Security-Policy", POLICY);
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            Reply.start(exchange, 200, contentType, body);
            exchange.close();
        });
    }

    private static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(SudokuHandler.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
