package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** The web page in a real Chromium, against a real server. Each test starts with an empty board and no steps. */
abstract class PageFixture {
    static final SudokuHandler HANDLER = new SudokuHandler(new SudokuChecker());
    static final String EMPTY = ".".repeat(81);

    /** Its one solution is 1234 3412 2143 4321. */
    static final String PUZZLE = "1..4..1.2...43..";

    static SudokuServer server;
    static HttpServer host;
    static Page page;

    /** One browser serves all classes. It starts with a test, so that without one each test counts as skipped. */
    @RegisterExtension
    static final BeforeEachCallback BROWSER = context -> page = context.getRoot()
            .getStore(Namespace.GLOBAL)
            .getOrComputeIfAbsent(Page.class, key -> Page.start(), Page.class);

    @BeforeAll
    static void startServers() throws IOException {
        server = SudokuServer.start(HANDLER, 0);
        host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.start();
    }

    @BeforeEach
    void openPage() {
        page.startOver(server.uri().resolve("/"));
    }

    @AfterEach
    void theConsoleHasNothingButFailedRequests() {
        if (page != null) {
            // Without its timers, the page cannot retry into the next test's console.
            page.browser().executeScript("""
                    localStorage.clear();
                    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
                    """);
            assertThat(page.console())
                    .allMatch(line -> line.matches(".*/(check|grade|read|icon.svg)\\S* - Failed to load resource.*"));
        }
    }

    @AfterAll
    static void stop() {
        host.stop(0);
        server.close();
    }

    static URI link(String fragment) {
        return server.uri().resolve("/#" + fragment);
    }

    static URI mount(String path, HttpHandler handler) {
        host.createContext(path, handler);
        return URI.create("http://127.0.0.1:" + host.getAddress().getPort() + path);
    }

    /** The real page and routes, which are all unavailable while the flag is set. */
    static HttpHandler awayWhile(AtomicBoolean away) {
        return exchange -> {
            if (away.get()) {
                exchange.sendResponseHeaders(503, -1);
                exchange.close();
            } else {
                HANDLER.handle(exchange);
            }
        };
    }

    /** The real page and routes, but for one route that has a fixed reply. */
    static HttpHandler answering(String route, int status, String json) {
        return exchange -> {
            if (exchange.getRequestURI().getPath().endsWith("/" + route)) {
                exchange.getRequestBody().readAllBytes();
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(json.getBytes(UTF_8));
                exchange.close();
            } else {
                HANDLER.handle(exchange);
            }
        };
    }
}
