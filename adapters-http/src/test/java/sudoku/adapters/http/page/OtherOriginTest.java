package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.CorsFilter;
import sudoku.adapters.http.SudokuServer;

/** A game on another origin calls the server from a real Chromium. */
class OtherOriginTest extends PageFixture {
    private static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    /** A JSON content type makes the browser send a preflight request first. */
    private static final String CALL = """
            const [address, body, done] = arguments;
            fetch(address + '/check', {method: 'POST', headers: {'Content-Type': 'application/json'}, body})
              .then(reply => reply.json()).then(json => done(String(json.status)), () => done('withheld'));
            """;

    @Test
    void aGameReadsReportsAndProblemsOnlyIfItsOriginIsAllowed() throws IOException {
        HttpServer game = HttpServer.create(LOOPBACK, 0);
        game.createContext("/", exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.close();
        });
        game.start();
        String origin = "http://127.0.0.1:" + game.getAddress().getPort();
        try (SudokuServer allowing = SudokuServer.start(HANDLER, LOOPBACK, List.of(new CorsFilter(List.of(origin))));
                SudokuServer plain = SudokuServer.start(HANDLER, 0)) {
            page.browser().get(origin);

            assertThat(call(allowing, "1234341221434321")).isEqualTo("solved");
            assertThat(call(allowing, "no board")).isEqualTo("400");
            assertThat(call(plain, "1234341221434321")).isEqualTo("withheld");
            assertThat(page.console()).anyMatch(line -> line.contains("blocked by CORS policy"));
        } finally {
            game.stop(0);
        }
    }

    private static Object call(SudokuServer server, String body) {
        return page.browser().executeAsyncScript(CALL, server.uri().toString(), body);
    }
}
