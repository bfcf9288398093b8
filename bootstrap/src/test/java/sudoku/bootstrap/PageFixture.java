package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** The web page in a real Chromium, against a real server. */
abstract class PageFixture {
    static final SudokuHandler HANDLER = new SudokuHandler(new SudokuChecker());

    static SudokuServer server;
    static HttpServer host;
    static Page page;

    @BeforeAll
    static void startServers() throws IOException {
        server = SudokuServer.start(HANDLER, 0);
        host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.start();
    }

    /** The browser starts here and not before all, so that without one each test counts as skipped. */
    @BeforeEach
    void openPage() {
        if (page == null) {
            page = new Page(Browser.start());
        }
        page.open(server.uri());
    }

    @AfterEach
    void theConsoleHasNothingButFailedChecks() {
        if (page != null) {
            assertThat(page.console()).allMatch(line -> line.matches(".*/check\\?\\S* - Failed to load resource.*"));
        }
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.browser().quit();
            page = null;
        }
        host.stop(0);
        server.close();
    }
}
