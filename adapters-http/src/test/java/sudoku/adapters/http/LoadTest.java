package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.gzip;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;
import static sudoku.adapters.http.Fixture.await;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.SudokuChecker;

/** More work than the limits allow is refused, while small requests are still answered. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LoadTest {
    private static final String SEARCH = "/check?require=unique";
    private static final String LARGE = SOLVED + "\n#" + " ".repeat(40_000);
    private static final HttpLimits PATIENT = HttpLimits.DEFAULT.withIdleTime(Duration.ofHours(1));

    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final Gate gate = new Gate();

    @AfterEach
    void openGate() {
        gate.open();
    }

    @Test
    void aPausedUploadKeepsOtherLargeBodiesOutUntilItLeaves() throws Exception {
        Client client = fixture.serve(new SudokuChecker(), PATIENT.withMemoryBytes(50_000));
        Socket paused = pauseAnUploadThatHoldsTheMemory(client);

        assertRefused(client.post("/check", LARGE), "memory");
        assertRefused(client.send("POST", "/check", gzip(LARGE)).join(), "memory");
        assertRefused(client.post("/check", "PK\3\4"), "memory");
        report(client.post("/check", SOLVED));
        report(client.send("POST", "/check", gzip(SOLVED)).join());
        report(client.get("/health"));

        paused.close();
        await(() -> client.post("/check", LARGE).statusCode() == 200);
    }

    @Test
    void aBodyLargerThanTheWholeBudgetIsLetInAloneAndGivesItBack() throws IOException {
        Client client = fixture.serve(new SudokuChecker(), PATIENT.withMemoryBytes(1));

        report(client.post("/check", LARGE));
        problem(400, client.post("/check", "#" + LARGE));
        report(client.post("/check", LARGE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"board\":\"%s\",\"note\":\"%s\"}", "board,note\n%s,\"%s\""})
    void aBatchWithALongRecordTakesMemoryAndOneWithManyShortRecordsDoesNot(String form) throws Exception {
        String words = form.startsWith("{") ? "a \\\"word " : "a word\n";
        String longRecord = form.formatted(SOLVED, words.repeat(50_000));
        Client client = serveGatedSearches(PATIENT.withMemoryBytes(300_000));
        CompletableFuture<HttpResponse<String>> running =
                client.send("POST", "/check/batch?require=valid", longRecord.getBytes(UTF_8));
        await(() -> gate.arrived() == 1);

        assertRefused(client.post("/check/batch", longRecord), "memory");
        assertRefused(client.send("POST", "/check/batch", gzip(longRecord)).join(), "memory");
        report(client.post("/check/batch?summary=true", (SOLVED + "\n").repeat(20_000)));

        gate.open();
        assertThat(lines(running.join())).hasSize(2);
        assertThat(lines(client.post("/check/batch", longRecord))).hasSize(2);
    }

    @Test
    void searchesPastThoseThatRunAndWaitAreRefused() throws Exception {
        Client client = serveGatedSearches(PATIENT.withSearches(2).withWaitingSearches(3));
        List<CompletableFuture<HttpResponse<String>>> replies =
                Stream.generate(() -> search(client)).limit(9).toList();
        await(() -> gate.arrived() >= 2
                && replies.stream().filter(CompletableFuture::isDone).count() >= 4);

        report(client.post("/check", SOLVED));
        report(client.get("/health"));
        assertThat(gate.arrived()).isEqualTo(2);
        replies.stream().filter(CompletableFuture::isDone).forEach(reply -> assertRefused(reply.join(), "searches"));

        gate.open();
        assertThat(replies)
                .filteredOn(reply -> reply.join().statusCode() == 200)
                .hasSize(5);
        report(search(client).join());
    }

    @Test
    void aSearchThatGetsNoTurnWithinHalfTheIdleTimeIsRefused() throws Exception {
        Client client = serveGatedSearches(PATIENT.withSearches(1).withIdleTime(Duration.ofMillis(100)));
        CompletableFuture<HttpResponse<String>> running = search(client);
        await(() -> gate.arrived() == 1);

        assertRefused(search(client).join(), "searches");

        gate.open();
        report(running.join());
    }

    @Test
    void aBatchDoesNotWaitForTheSingleSearches() throws Exception {
        Client client = serveGatedSearches(PATIENT.withSearches(1));
        CompletableFuture<HttpResponse<String>> running = search(client);
        await(() -> gate.arrived() == 1);
        CompletableFuture<HttpResponse<String>> batch =
                client.send("POST", "/check/batch?require=unique", SOLVED.getBytes(UTF_8));
        await(() -> gate.arrived() == 2);

        gate.open();
        report(running.join());
        assertThat(lines(batch.join())).hasSize(2);
    }

    @Test
    void aRequestPastTheLimitIsDisconnectedAndLogged() throws Exception {
        Client client = serveGatedSearches(PATIENT.withRequests(1));
        CompletableFuture<HttpResponse<String>> running = search(client);
        await(() -> gate.arrived() == 1);

        assertThatThrownBy(() -> client.post("/check", SOLVED)).hasCauseInstanceOf(IOException.class);
        assertThat(fixture.messages()).singleElement().asString().startsWith("Closed a connection");

        gate.open();
        report(running.join());
    }

    /** A probe can take the memory first, and the upload is then the one refused. So it may take several tries. */
    private static Socket pauseAnUploadThatHoldsTheMemory(Client client) throws IOException {
        while (true) {
            Socket paused = client.begin("/check", LARGE, 1);
            for (int probe = 0; probe < 10; probe++) {
                if (client.post("/check", LARGE).statusCode() == 503) {
                    return paused;
                }
            }
            paused.close();
        }
    }

    /** They never ask for a turn, as under a decorator that makes new criteria. */
    private Client serveGatedSearches(HttpLimits limits) throws IOException {
        return fixture.serve(new HookedChecker(gate, criteria -> criteria.requirement() != null), limits);
    }

    private static CompletableFuture<HttpResponse<String>> search(Client client) {
        return client.send("POST", SEARCH, SOLVED.getBytes(UTF_8));
    }

    private void assertRefused(HttpResponse<String> reply, String cause) {
        assertThat(problem(503, reply)).contains(cause);
        assertThat(reply.headers().firstValue("Retry-After")).hasValue("1");
        assertThat(fixture.messages()).first().asString().contains("Refused", cause);
    }
}
