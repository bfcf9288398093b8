package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.CheckSudoku;
import sudoku.application.SudokuChecker;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EmbeddingTest {
    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final SudokuHandler handler = new SudokuHandler(new SudokuChecker());
    private final List<HttpServer> hosts = new ArrayList<>();

    @AfterEach
    void stopHosts() {
        hosts.forEach(host -> host.stop(0));
    }

    @Test
    void ourServerAnswersOnLoopbackUntilItIsClosed() throws IOException {
        Client client;
        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            client = new Client(server.uri());
            assertThat(InetAddress.getByName(server.uri().getHost()).isLoopbackAddress())
                    .isTrue();
            assertThat(report(client.post("/check", SOLVED)).get("passed")).hasToString("true");
        }
        assertThatThrownBy(() -> client.get("/health")).hasCauseInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/games/sudoku", "/games/sudoku/"})
    void theHandlerWorksUnderAPathOfAHostsServer(String mount) throws IOException {
        Client client = mount(mount, handler);

        assertThat(report(client.post("/games/sudoku/check", SOLVED)).get("passed"))
                .hasToString("true");
        assertThat(lines(client.post("/games/sudoku/check/batch", SOLVED))).hasSize(2);
        assertThat(client.get("/games/sudoku/openapi.json").body()).contains("\"openapi\"");
        HttpResponse<String> page = client.get("/games/sudoku/");
        assertThat(page.headers().firstValue("Content-Security-Policy")).isPresent();
        assertThat(page.body()).contains("src=\"page.js\"").doesNotContain("href=\"/", "src=\"/");
        assertThat(client.get("/games/sudoku/page.js").statusCode()).isEqualTo(200);
    }

    @Test
    void theBareMountPathLeadsToThePageOnTheSameConnection() throws IOException {
        String replies =
                mount("/games/sudoku", handler).thenGetOnOneConnection("GET /games/sudoku", "", "/games/sudoku/");

        assertThat(replies).startsWith("HTTP/1.1 308").contains("Location: ./sudoku/\r\n", "</html>");
    }

    @Test
    void theModuleJoinsAnInjectorThatBindsCommonTypes() throws IOException {
        Injector injector = Guice.createInjector(new HttpModule(HttpLimits.DEFAULT.withBoardBytes(16)), binder -> {
            binder.requireExplicitBindings();
            binder.bind(CheckSudoku.class).toInstance(new SudokuChecker());
            binder.bind(ObjectMapper.class).toInstance(new ObjectMapper());
            binder.bind(HttpHandler.class).toInstance(exchange -> exchange.close());
            binder.bind(Executor.class).toInstance(Runnable::run);
            binder.bind(Duration.class).toInstance(Duration.ZERO);
            binder.bind(String.class).toInstance("the host's");
        });
        Client client = mount("/", injector.getInstance(SudokuHandler.class));

        report(client.post("/check", SOLVED));
        problem(413, client.post("/check", SOLVED + "\n"));
        assertThat(injector.getInstance(SudokuHandler.class)).isSameAs(injector.getInstance(SudokuHandler.class));
    }

    @Test
    void theCommandLineLibraryIsNotPulledIn() {
        assertThatThrownBy(() -> Class.forName("picocli.CommandLine")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void nothingIsPrintedOrLogged() throws IOException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (PrintStream capture = new PrintStream(printed, true, UTF_8)) {
            System.setOut(capture);
            System.setErr(capture);
            startUseAndClose();
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString(UTF_8)).isEmpty();
        assertThat(fixture.logged).isEmpty();
    }

    @Test
    void noThreadIsLeftAfterClose() throws Exception {
        assertLeavesNoThread(() -> {
            startUseAndClose();
            return null;
        });
    }

    @Test
    void noThreadIsLeftAfterAFailedStart() throws Exception {
        int taken = fixture.serve().base().getPort();

        assertLeavesNoThread(() ->
                assertThatThrownBy(() -> SudokuServer.start(handler, taken)).isInstanceOf(BindException.class));
    }

    @Test
    void aLimitMustBePositive() {
        assertThatThrownBy(() -> HttpLimits.DEFAULT.withBatches(0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> HttpLimits.DEFAULT.withIdleTime(Duration.ZERO))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private void startUseAndClose() throws IOException {
        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            Client client = new Client(server.uri());
            String boards = (SOLVED + "\n").repeat(100);
            assertThat(client.thenGetOnOneConnection("POST /check/batch?require=unique", boards, "/nowhere"))
                    .contains("\"summary\"", "404");
        }
    }

    private static void assertLeavesNoThread(Callable<?> action) throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        action.call();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!before.contains(thread) && !thread.getName().startsWith("HttpClient")) {
                thread.join(5000); // the JDK cancels its timer, but does not wait for it
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }

    private Client mount(String path, SudokuHandler mounted) throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        HttpServer host = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        hosts.add(host);
        host.createContext(path, mounted);
        host.start();
        return new Client(URI.create("http://127.0.0.1:" + host.getAddress().getPort()));
    }
}
