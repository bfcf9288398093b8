package example;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.CorsFilter;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.HttpModule;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.CheckSudoku;
import sudoku.application.SudokuChecker;

class RecipeEmbeddingTest {
    @Test
    void theEndpointRunsAsAServerOfItsOwn() throws Exception {
        try (SudokuServer server = SudokuServer.start(new SudokuHandler(new SudokuChecker()), 0)) {
            String reply = Client.post(server.uri() + "/check", "1234341221434321");
            assertThat(reply).contains("\"status\":\"solved\"");
        }
    }

    @Test
    void aFilterOfTheHostsDecidesWhoIsServed() throws Exception {
        SudokuHandler handler = new SudokuHandler(new SudokuChecker());
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        List<Filter> filters = List.of(new CorsFilter(List.of("https://game.example")), new SignedIn());
        SudokuServer server = SudokuServer.start(handler, address, filters);
        try (server) {
            URLConnection signedIn = server.uri().resolve("/health").toURL().openConnection();
            signedIn.setRequestProperty("Authorization", "Bearer of-a-player");

            assertThat(signedIn.getInputStream()).hasContent("{\"status\":\"ok\"}");
            assertThat(Client.post(server.uri() + "/check", "1234341221434321")).isEmpty();
        }
    }

    @Test
    void theEndpointRunsUnderAPathOfTheHostsServer() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.setExecutor(threads);
        host.createContext("/games/sudoku", new SudokuHandler(new SudokuChecker()));
        host.start();
        try {
            String address = "http://127.0.0.1:" + host.getAddress().getPort() + "/games/sudoku/check";
            assertThat(Client.post(address, "1134341221434321")).contains("\"status\":\"invalid\"");
        } finally {
            host.stop(0);
            threads.shutdown();
        }
    }

    @Test
    void theEndpointJoinsTheHostsInjectorWithLimitsOfItsOwn() throws Exception {
        Module host = binder -> binder.bind(CheckSudoku.class).toInstance(new SudokuChecker());
        Injector injector = Guice.createInjector(host, new HttpModule(HttpLimits.DEFAULT.withBoardBytes(4096)));
        SudokuHandler handler = injector.getInstance(SudokuHandler.class);

        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            assertThat(Client.post(server.uri() + "/check", "1234341221434321")).contains("\"status\":\"solved\"");
            assertThat(Client.post(server.uri() + "/check", "1".repeat(4097))).contains("\"status\":413");
        }
    }

    private static final class SignedIn extends Filter {
        @Override
        public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
            if ("Bearer of-a-player".equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                chain.doFilter(exchange);
            } else {
                exchange.sendResponseHeaders(403, -1);
                exchange.close();
            }
        }

        @Override
        public String description() {
            return "Serves signed-in players alone";
        }
    }
}
