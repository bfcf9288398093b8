package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.http.Client.INVALID;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;
import static sudoku.adapters.http.Fixture.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.application.CheckSudoku;
import sudoku.application.SudokuChecker;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
    private static final String BATCH = "/check/batch";
    private static final String THREE = SOLVED + "\n" + SOLVED.substring(1) + "\n" + INVALID + "\n";

    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final Gate gate = new Gate();
    private final CheckSudoku gated = new HookedChecker(gate);

    @Test
    void everyBoardIsReportedInOrderAndTheSummaryComesLast() throws IOException {
        HttpResponse<String> reply = fixture.serve().post(BATCH, THREE.repeat(5000));

        List<JsonNode> all = lines(reply);
        assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/x-ndjson");
        assertThat(all).hasSize(15_001);
        for (int i = 0; i < 15_000; i++) {
            assertThat(all.get(i).get("line").asInt()).isEqualTo(i + 1);
            assertThat(all.get(i).get("status").asText())
                    .isEqualTo(List.of("solved", "unreadable", "invalid").get(i % 3));
        }
        assertThat(all.get(15_000).at("/summary/failed").asInt()).isEqualTo(10_000);
    }

    @Test
    void gzipChangesNothing() throws IOException {
        Client client = fixture.serve();

        assertThat(lines(client.send("POST", BATCH, Client.gzip(THREE)).join()))
                .isEqualTo(lines(client.post(BATCH, THREE)));
    }

    @Test
    void theSummaryCanBeHadAlone() throws IOException {
        JsonNode only = report(fixture.serve().post(BATCH + "?summary=true", THREE));

        assertThat(only.at("/summary/boards").asInt()).isEqualTo(3);
    }

    @Test
    void brokenJsonEndsTheBatchWithAnUnreadableReport() throws IOException {
        String body = "[\"" + SOLVED + "\",\n\"" + SOLVED + "\",\n}, \"" + SOLVED + "\"]";

        List<JsonNode> all = lines(fixture.serve().post(BATCH, body));

        assertThat(all)
                .extracting(line -> line.path("status").asText())
                .containsExactly("solved", "solved", "unreadable", "");
        assertThat(all.get(3).at("/summary/failed").asInt()).isEqualTo(1);
    }

    @Test
    void aBatchWithoutBoardsIsRefused() throws IOException {
        assertThat(problem(400, fixture.serve().post(BATCH, "[]"))).contains("no board");
    }

    @Test
    void morePuzzlesThanBoardsAreRefused() throws IOException {
        String path = BATCH + "?puzzle=" + (SOLVED + "%0A").repeat(3);

        assertThat(problem(400, fixture.serve().post(path, SOLVED + "\n" + SOLVED)))
                .contains("more puzzles");
    }

    @Test
    void puzzlesLeftOverAfterALongReplyAreItsLastReport() throws IOException {
        String path = BATCH + "?puzzle=" + (SOLVED + "%0A").repeat(101);

        List<String> lines = fixture.serve()
                .post(path, (SOLVED + "\n").repeat(100))
                .body()
                .lines()
                .toList();

        assertThat(lines).hasSize(102);
        assertThat(lines.get(100)).contains("\"source\":\"puzzle\",\"line\":101", "more puzzles than the 100 boards");
        assertThat(lines.get(101)).contains("\"passed\":100,\"failed\":1,", "\"unreadable\":1");
    }

    @Test
    void aBatchPastTheCapIsToldToRetryAndMayDoSo() throws Exception {
        Client client = fixture.serve(gated, HttpLimits.DEFAULT.withBatches(1));
        CompletableFuture<HttpResponse<String>> first = client.send("POST", BATCH, THREE.getBytes(UTF_8));
        await(() -> gate.arrived() == 1);

        HttpResponse<String> refused = client.post(BATCH, THREE);
        gate.open();

        problem(503, refused);
        assertThat(refused.headers().firstValue("Retry-After")).hasValue("1");
        assertThat(lines(first.join())).hasSize(4);
        assertThat(lines(client.post(BATCH, THREE))).hasSize(4);
    }

    @Test
    void aRefusedBatchGivesItsPlaceBack() throws IOException {
        Client client = fixture.serve(new SudokuChecker(), HttpLimits.DEFAULT.withBatches(1));

        problem(400, client.post(BATCH, ""));

        assertThat(lines(client.post(BATCH, THREE))).hasSize(4);
    }

    @Test
    void aReplyThatIsCutShortNeverLooksComplete() throws IOException {
        AtomicInteger boards = new AtomicInteger();
        Runnable failLate = () -> {
            if (boards.incrementAndGet() == 50_000) {
                throw new IllegalStateException("broken");
            }
        };
        Client client = fixture.serve(new HookedChecker(failLate), HttpLimits.DEFAULT);

        assertThatThrownBy(() -> client.post(BATCH, THREE.repeat(30_000))).hasCauseInstanceOf(IOException.class);
        assertThat(fixture.logged).hasSize(1);
    }

    /** The file has no name, so only the process's open files show it. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void theTemporaryFileIsGoneWhateverHappened() throws Exception {
        Client client = fixture.serve(gated, HttpLimits.DEFAULT.withBatchBytes(100));
        Socket leaves = client.begin("/check/batch", "1", 98);
        await(() -> openSpools().stream().anyMatch(file -> file.endsWith("(deleted)")));
        leaves.close();
        await(() -> openSpools().isEmpty());

        gate.open();
        lines(client.post(BATCH, THREE));
        problem(400, client.post(BATCH, ""));
        problem(413, client.post(BATCH, THREE.repeat(3)));
        problem(500, fixture.serve(failing(), HttpLimits.DEFAULT).post(BATCH, THREE));

        assertThat(openSpools()).isEmpty();
    }

    private static CheckSudoku failing() {
        return new HookedChecker(() -> {
            throw new IllegalStateException("after the last report");
        });
    }

    private static List<String> openSpools() throws IOException {
        try (Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
            return open.map(BatchTest::target)
                    .filter(file -> file.contains("sudoku-batch"))
                    .toList();
        }
    }

    private static String target(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
