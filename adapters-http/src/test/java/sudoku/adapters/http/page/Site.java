package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The real page and routes on a host's server. A test can make routes misbehave under a page that stays loaded. */
final class Site implements AutoCloseable {
    private final Map<String, HttpHandler> faults = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    Site(HttpHandler real) {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext(
                "/",
                exchange -> faults.getOrDefault(exchange.getRequestURI().getPath(), real)
                        .handle(exchange));
        server.setExecutor(threads);
        server.start();
    }

    URI uri() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    URI mount(String path, HttpHandler handler) {
        server.createContext(path, handler);
        return uri().resolve(path);
    }

    void answer(String route, int status, String json) {
        faults.put(route, exchange -> reply(exchange, status, json));
    }

    void goAway() {
        List.of("/read", "/check", "/grade").forEach(route -> answer(route, 503, ""));
    }

    void freeze(String route) {
        faults.put(route, exchange -> {});
    }

    void recover() {
        faults.clear();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private static void reply(HttpExchange exchange, int status, String json) throws IOException {
        exchange.getRequestBody().readAllBytes();
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(json.getBytes(UTF_8));
        exchange.close();
    }
}
