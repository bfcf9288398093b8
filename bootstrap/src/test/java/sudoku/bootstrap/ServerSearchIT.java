package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.ServerConnection.BOARD;
import static sudoku.bootstrap.ServerConnection.head;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;

/** Work that would never end by itself lasts as long as somebody waits for it, and no longer. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerSearchIT {
    /** Longer than any test, so that these limits cannot be what ends a search. */
    private static final HttpLimits PATIENT =
            HttpLimits.DEFAULT.withIdleTime(Duration.ofHours(1)).withStopTime(Duration.ofHours(1));

    private final EndlessSearch search = new EndlessSearch();

    @ParameterizedTest
    @ValueSource(strings = {"/check?require=unique", "/check/batch?require=unique"})
    void anAbandonedRequestEndsItsSearch(String path) throws Exception {
        try (SudokuServer server = start(PATIENT)) {
            ask(server, path).close();

            assertThat(search.interrupted.await(20, TimeUnit.SECONDS)).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check?require=unique", "/check/batch?require=unique"})
    void closingTheServerEndsASearchAndCutsItsReply(String path) throws Exception {
        SudokuServer server = start(PATIENT);
        try (ServerConnection waiting = ask(server, path)) {
            server.close();

            assertThat(search.interrupted.getCount()).isZero();
            assertThat(waiting.rest()).doesNotEndWith("0\r\n\r\n");
        }
    }

    @Test
    void otherWorkIsEndedAfterTheStopTime() throws Exception {
        SudokuServer server = start(PATIENT.withStopTime(Duration.ofMillis(100)));
        try (ServerConnection waiting = ask(server, "/check/batch")) {
            server.close();

            assertThat(search.interrupted.getCount()).isZero();
            assertThat(waiting.rest()).doesNotContain("summary");
        }
    }

    @Test
    void aClientThatWaitsGetsSpacesAndIsNotTakenForIdle() throws Exception {
        try (SudokuServer server = start(PATIENT.withIdleTime(Duration.ofMillis(400)));
                ServerConnection waiting = ask(server, "/check?require=unique")) {
            assertThat(waiting.read(200)).startsWith("HTTP/1.1 200").contains("1\r\n \r\n".repeat(6));
            assertThat(search.interrupted.getCount()).isOne();
        }
    }

    private SudokuServer start(HttpLimits limits) throws IOException {
        return SudokuServer.start(new SudokuHandler(search).withLimits(limits), 0);
    }

    private ServerConnection ask(SudokuServer server, String path) throws IOException, InterruptedException {
        ServerConnection connection = new ServerConnection(server.uri()).send(head(path, BOARD.length()) + BOARD);
        search.started.await();
        return connection;
    }

    private static final class EndlessSearch implements CheckSudoku {
        final CountDownLatch started = new CountDownLatch(1);
        final CountDownLatch interrupted = new CountDownLatch(1);

        @Override
        public Checked check(Submission submission, Criteria criteria) {
            throw onceInterrupted();
        }

        private CancellationException onceInterrupted() {
            started.countDown();
            try {
                Thread.sleep(Long.MAX_VALUE);
            } catch (InterruptedException e) {
                interrupted.countDown();
            }
            return new CancellationException();
        }
    }
}
