package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;
import static sudoku.adapters.http.Fixture.await;

import com.sun.net.httpserver.Filter;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.SudokuChecker;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FiltersTest {
    private static final String GAME = "https://game.example";
    private static final String ALLOWED = "Access-Control-Allow-Origin";

    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();

    @Test
    void filtersRunInTheirOrder() throws IOException {
        report(serve(Filter.beforeHandler("", any -> log.add("1")), Filter.beforeHandler("", any -> log.add("2")))
                .get("/health"));

        assertThat(log).containsExactly("1", "2");
    }

    @Test
    void aFilterThatFailsGivesA500() throws IOException {
        Client client = serve(Filter.beforeHandler("fails", any -> {
            throw new AssertionError("secret");
        }));

        assertThat(problem(500, client.get("/health"))).doesNotContain("secret");
        assertThat(fixture.logged).hasSize(1);
    }

    @Test
    void aStopWaitsForARequestInAFilterAndItsRefusalsPassTheFilters() throws Exception {
        Gate gate = new Gate();
        Client client = serve(new CorsFilter(List.of("*")), Filter.beforeHandler("holds checks", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                gate.run();
            }
        }));
        CompletableFuture<HttpResponse<String>> held = client.send("POST", "/check", SOLVED.getBytes(UTF_8));
        await(() -> gate.arrived() == 1);

        CompletableFuture<Void> closed = fixture.startClosingServers();
        await(() -> client.get("/health").statusCode() == 503);
        HttpResponse<String> refused = client.withHeaders("GET", "/health", "Origin", GAME);
        gate.open();

        assertThat(refused.headers().firstValue(ALLOWED)).hasValue("*");
        report(held.join());
        closed.join();
    }

    @ParameterizedTest
    @CsvSource({
        "https://game.example,     https://game.example,               https://game.example",
        "HTTPS://Game.example:443, https://game.example,               https://game.example",
        "http://[::1]:5173,        http://[::1]:5173,                  http://[::1]:5173",
        "*,                        https://game.example,               *",
        "https://game.example,     http://game.example,",
        "https://game.example,     https://game.example:8443,",
        "https://game.example,     https://game.example.other.example,"
    })
    void onlyANamedOriginIsAllowedAndErrorsReachItToo(String named, String origin, String allowed) throws IOException {
        Client client = serve(new CorsFilter(List.of("https://first.example", named)));

        for (String path : List.of("/health", "/nowhere")) {
            HttpResponse<String> reply = client.withHeaders("GET", path, "Origin", origin);

            assertThat(reply.headers().firstValue(ALLOWED).orElse(null)).isEqualTo(allowed);
            assertThat(reply.headers().allValues("Vary")).containsExactly("Origin");
        }
    }

    @Test
    void aPreflightIsAnsweredForANamedOriginAlone() throws IOException {
        Client client = serve(new CorsFilter(List.of(GAME)));

        HttpResponse<String> named = preflight(client, GAME);

        assertThat(named.statusCode()).isEqualTo(204);
        assertThat(named.headers().firstValue("Access-Control-Allow-Headers")).hasValue("content-type");
        problem(405, preflight(client, "https://other.example"));
        assertThat(fixture.logged).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.example", "https://game.example/", "https://*.example", ""})
    void anOriginThatCouldNeverMatchIsRefused(String origin) {
        assertThatThrownBy(() -> new CorsFilter(List.of(origin))).hasMessageContaining("'" + origin + "' is not");
    }

    @Test
    void theAccessLogHasALineForEachRequestWithoutItsQuery() throws Exception {
        Client client = serve(new AccessLogFilter(log::add));

        client.post("/check?puzzle=" + SOLVED, SOLVED);
        assertThat(log.take()).matches("\\d{4}-\\S+Z 127\\.0\\.0\\.1 POST /check 200 \\d+ms");
        client.open("G\033T /a%0Ab HTTP/1.1\r\n\r\n").close();
        assertThat(log.take()).contains(" G%1BT /a%0Ab 404 ");
        client.begin("/check", "12", 14).close();
        assertThat(log.take()).matches(".* POST /check - \\d+ms cut");
    }

    private static HttpResponse<String> preflight(Client client, String origin) {
        String[] headers = {
            "Origin", origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "content-type"
        };
        return client.withHeaders("OPTIONS", "/check", headers);
    }

    private Client serve(Filter... filters) throws IOException {
        return fixture.serve(new SudokuChecker(), HttpLimits.DEFAULT, filters);
    }
}
