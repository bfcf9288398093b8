package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.ServerConnection.BOARD;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.chrome.ChromeDriver;
import sudoku.adapters.http.CorsFilter;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** A game on another origin calls the server from a real Chromium. */
class ServerCorsIT {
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
        SudokuHandler handler = new SudokuHandler(new SudokuChecker());
        try (SudokuServer allowing = SudokuServer.start(handler, LOOPBACK, List.of(new CorsFilter(List.of(origin))));
                SudokuServer plain = SudokuServer.start(handler, 0)) {
            ChromeDriver browser = Browser.start();
            try {
                browser.get(origin);

                assertThat(call(browser, allowing, BOARD)).isEqualTo("solved");
                assertThat(call(browser, allowing, "no board")).isEqualTo("400");
                assertThat(call(browser, plain, BOARD)).isEqualTo("withheld");
            } finally {
                browser.quit();
            }
        } finally {
            game.stop(0);
        }
    }

    private static Object call(ChromeDriver browser, SudokuServer server, String body) {
        return browser.executeAsyncScript(CALL, server.uri().toString(), body);
    }
}
