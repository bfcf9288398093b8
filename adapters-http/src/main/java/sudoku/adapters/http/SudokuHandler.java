package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Printable;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.RefusedException;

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
    final Admission admission;
    private final CheckSudoku checkSudoku;
    private final GradeAnswers gradeAnswers;
    private final List<InputFormat> formats;
    private final Map<String, Route> routes = new HashMap<>();

    /** With the {@linkplain HttpLimits#DEFAULT default limits}. It grades through the checker, and reads text alone. */
    public SudokuHandler(CheckSudoku checkSudoku) {
        this(checkSudoku, GradeAnswers.through(checkSudoku), List.of(), HttpLimits.DEFAULT);
    }

    /** With both ports, and more formats. A body that none of them recognises is read as text. */
    public SudokuHandler(
            CheckSudoku checkSudoku, GradeAnswers gradeAnswers, Collection<InputFormat> formats, HttpLimits limits) {
        this.limits = limits;
        this.admission = new Admission(limits);
        this.checkSudoku = checkSudoku;
        this.gradeAnswers = gradeAnswers;
        this.formats = List.copyOf(formats);
        CheckRoutes check = new CheckRoutes(checkSudoku, this.formats, admission);
        GradeRoutes grade = new GradeRoutes(gradeAnswers, this.formats, admission);
        routes.put("/check", post(check::one));
        routes.put("/check/batch", post(check::batch));
        routes.put("/grade", post(grade::one));
        routes.put("/grade/batch", post(grade::batch));
        routes.put("/read", post(new ReadRoute(this.formats, admission)));
        routes.put("/health", fixed("application/json", "{\"status\":\"ok\"}".getBytes(UTF_8)));
        routes.put("/openapi.json", fixed("application/json", resource("openapi.json")));
        routes.put("/", fixed("text/html; charset=utf-8", resource("page/index.html")));
    }

    /** A new handler like this one, with other limits. The two do not count each other's requests. */
    public SudokuHandler withLimits(HttpLimits other) {
        return new SudokuHandler(checkSudoku, gradeAnswers, formats, other);
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
        Failures.guard(exchange, this::route);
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
            String contentType = PageFiles.contentTypeAt(path).orElseThrow(() -> Problem.notFound(Printable.of(full)));
            route = fixed(contentType, resource("page" + path));
        }
        if (!route.methods.contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", String.join(", ", route.methods));
            throw Problem.methodNotAllowed(String.join(" or ", route.methods));
        }
        try {
            route.handler.handle(exchange);
        } catch (RefusedException mistake) {
            throw Problem.badRequest(Printable.of(String.valueOf(mistake.getMessage())));
        }
    }

    private static Route post(HttpHandler handler) {
        return new Route(List.of("POST"), handler);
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
