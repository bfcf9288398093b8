package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;
import static sudoku.adapters.http.Fixture.await;

import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;
import sudoku.domain.Method;

/** Only long work waits for a turn. Here a search is long if its method is {@code primes}. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SearchTurnsTest {
    private static final String LONG = "/check?require=unique&method=primes";
    private static final HttpLimits PATIENT = HttpLimits.DEFAULT.withSearches(1).withIdleTime(Duration.ofHours(1));
    private static final HttpLimits HASTY = PATIENT.withIdleTime(Duration.ofSeconds(1));
    private static final String WITH_PROSE = document(4, "\"ruleset\":\"Each digit is odd on a grey cell.\"");

    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final Gate gate = new Gate();
    private final List<Thread> askedForTurn = new CopyOnWriteArrayList<>();

    @AfterEach
    void openGate() {
        gate.open();
    }

    @Test
    void quickSearchesAndSmallVariantsAreAnsweredWhileLongSearchesHaveEveryTurn() throws Exception {
        Client client = fixture.serve(this::check, PATIENT);
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);
        String killer = document(4, "\"killercage\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"3\"}]");

        report(client.post("/read", killer));
        report(client.post("/check?require=unique", killer));
        report(client.post("/grade?puzzle=1...............", SOLVED));

        gate.open();
        report(running.join());
    }

    @Test
    void aSecondLongSearchGetsA503AfterHalfTheIdleTime() throws Exception {
        Client client = fixture.serve(this::check, HASTY);
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);

        assertThat(problem(503, client.post(LONG, SOLVED))).contains("searches");

        gate.open();
        report(running.join());
    }

    @Test
    void preparingManyCluesWaitsForATurn() throws Exception {
        Client client = fixture.serve(this::check, HASTY);
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);
        String sandwiches = IntStream.rangeClosed(1, 16)
                .mapToObj(row -> "{\"cell\":\"R%sC0\",\"value\":\"%s\"}".formatted(row, 40 + row))
                .collect(joining(",", "\"sandwichsum\":[", "]"));

        assertThat(problem(503, client.post("/read", document(16, sandwiches)))).contains("searches");

        gate.open();
        report(running.join());
        report(client.post("/read", document(16, sandwiches)));
    }

    @Test
    void aSearchWhoseClientLeftWhileItWaitedIsNotRun() throws Exception {
        Client client = fixture.serve(this::check, PATIENT);
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);
        Socket leaving = client.begin(LONG, SOLVED, 0);
        await(() -> isWaiting(1));
        CompletableFuture<HttpResponse<String>> staying = client.send("POST", LONG, SOLVED.getBytes(UTF_8));
        await(() -> isWaiting(2));

        leaving.close();
        gate.open();

        report(running.join());
        report(staying.join());
        assertThat(gate.arrived()).isEqualTo(2);
    }

    @Test
    void aSearchThatIsTooLateForA503WaitsAsLongAsItTakes() throws Exception {
        Gate slowStart = new Gate();
        Client client = fixture.serve(
                (submission, criteria) -> {
                    if (submission.puzzle() != null) {
                        slowStart.run();
                    }
                    return check(submission, criteria);
                },
                PATIENT.withIdleTime(Duration.ofMillis(40)));
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);
        try (Socket late = client.begin(LONG + "&puzzle=" + SOLVED, SOLVED, 0)) {
            assertThat(late.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            slowStart.open();
            await(() -> askedForTurn.size() == 2);
            problem(503, client.post(LONG, SOLVED)); // it came later, and has waited in vain

            gate.open();
            assertThat(Client.rest(late)).contains("\"passed\":true").endsWith("0\r\n\r\n");
        }
        report(running.join());
    }

    @Test
    void aSmallRequestToSearchIsRefusedBeforeItsBodyIsRead() throws Exception {
        Client client = fixture.serve(new HookedChecker(gate), HASTY);
        CompletableFuture<HttpResponse<String>> running = startLongSearch(client);

        problem(503, client.post(LONG, "no board"));

        gate.open();
        report(running.join());
        problem(400, client.post(LONG, "no board"));
    }

    @Test
    void aPlainCheckOfAPuzzleWithProseIsBoundedEvenIfItNeverAsksForATurn() throws Exception {
        Client client = fixture.serve(new HookedChecker(gate, criteria -> criteria.method() == Method.PRIMES), HASTY);
        CompletableFuture<HttpResponse<String>> running =
                client.send("POST", "/check?allow-unchecked=true&method=primes", WITH_PROSE.getBytes(UTF_8));
        await(() -> gate.arrived() == 1);

        assertThat(problem(503, client.post("/check", WITH_PROSE))).contains("searches");
        report(client.post("/check", SOLVED));

        gate.open();
        report(running.join());
    }

    @Test
    void unknownRulesAreA400AtOnceAndAnUnreadableReportAfterALongSearch() throws Exception {
        Client client = fixture.serve(this::check, HASTY);
        assertThat(problem(400, client.post("/check", WITH_PROSE))).contains("allow-unchecked");

        try (Socket waiting = client.begin("/check?method=primes", WITH_PROSE, 0)) {
            assertThat(waiting.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            gate.open();

            assertThat(Client.rest(waiting))
                    .contains("\"status\":\"unreadable\"", "allow-unchecked")
                    .endsWith("0\r\n\r\n");
        }
    }

    private Checked check(Submission submission, Criteria criteria) {
        if (criteria.method() == Method.PRIMES) {
            askedForTurn.add(Thread.currentThread());
            criteria.limit().beforeLongWork().run();
            gate.run();
        }
        return new SudokuChecker().check(submission, criteria);
    }

    private boolean isWaiting(int search) {
        return askedForTurn.size() > search && askedForTurn.get(search).getState() == Thread.State.TIMED_WAITING;
    }

    private CompletableFuture<HttpResponse<String>> startLongSearch(Client client) throws Exception {
        CompletableFuture<HttpResponse<String>> reply = client.send("POST", LONG, SOLVED.getBytes(UTF_8));
        await(() -> gate.arrived() == 1);
        return reply;
    }

    private static String document(int size, String fields) {
        List<List<String>> grid = Collections.nCopies(size, Collections.nCopies(size, "{}"));
        return "{\"size\":%s,\"grid\":%s,%s}".formatted(size, grid, fields);
    }
}
