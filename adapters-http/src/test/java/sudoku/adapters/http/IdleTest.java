package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.rest;
import static sudoku.adapters.http.Fixture.await;

import com.sun.net.httpserver.Filter;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.application.SudokuChecker;

/** Clients that stall or crawl. The server's clock moves only when a test moves it. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class IdleTest {
    private static final Duration IDLE = Duration.ofMillis(40);
    private static final HttpLimits LIMITS = HttpLimits.DEFAULT.withIdleTime(IDLE);

    /** Their reports are more than the buffers of both sockets hold. */
    private static final String MANY = (SOLVED + "\n").repeat(50_000);

    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void clientsThatStallInTheHeadersOrTheBodyAreDroppedAndLogged() throws Exception {
        Client client = fixture.serve(new SudokuChecker(), LIMITS);
        try (Socket inHeaders = client.open("POST /check HTTP/1.1\r\nContent-");
                Socket inBody = client.begin("/check", "12", 14)) {
            await(() -> threadsIn("SocketChannelImpl.read") == 2);

            passTimeUntilADrop();

            assertThat(rest(inHeaders) + rest(inBody)).isEmpty();
        }
        assertThat(fixture.messages()).singleElement().asString().startsWith("Dropped a request");
    }

    @Test
    void anUploadThatTakesManyIdleTimesButKeepsMovingSurvives() throws Exception {
        AtomicLong received = new AtomicLong();
        Client client = fixture.serve(new SudokuChecker(), LIMITS, countingInto(received));
        try (Socket slow = client.begin("/check", "", SOLVED.length())) {
            for (int i = 0; i < SOLVED.length(); i++) {
                int sent = i + 1;
                slow.getOutputStream().write(SOLVED.charAt(i));
                await(() -> received.get() == sent);
                pass(IDLE.dividedBy(2));
            }

            assertThat(rest(slow)).contains("\"solved\"");
        }
    }

    @Test
    void aReplyWaitsManyIdleTimesForItsReader() throws Exception {
        try (Socket slow = blockedReader(fixture.serve(new SudokuChecker(), LIMITS))) {
            pass(IDLE.multipliedBy(10));

            assertThat(rest(slow)).endsWith("0\r\n\r\n");
        }
    }

    @Test
    void aClientThatNeverReadsIsDroppedAndFreesItsPlace() throws Exception {
        Client client = fixture.serve(new SudokuChecker(), LIMITS.withBatches(1));
        try (Socket deaf = blockedReader(client)) {
            passTimeUntilADrop();

            await(() -> client.post("/check/batch", SOLVED).statusCode() == 200);
            assertThat(rest(deaf).contains("summary")).as("has a summary").isFalse();
        }
    }

    @Test
    void aFilterThatHangsIsDroppedToo() throws Exception {
        Gate gate = new Gate();
        Client client = fixture.serve(new SudokuChecker(), LIMITS, Filter.beforeHandler("hangs", any -> gate.run()));
        try (Socket waiting = client.begin("/check", SOLVED, 0)) {
            await(() -> gate.arrived() == 1);

            passTimeUntilADrop();

            assertThat(rest(waiting)).doesNotContain("solved");
        }
    }

    /** Returns once the server waits for room in the socket's buffer. */
    private static Socket blockedReader(Client client) throws Exception {
        Socket reader = client.begin("/check/batch", MANY, 0);
        assertThat(new String(reader.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 200");
        for (int seen = 0; seen < 20; seen = threadsIn("SocketChannelImpl.write") == 1 ? seen + 1 : 0) {
            Thread.sleep(5);
        }
        return reader;
    }

    /** Moves the clock, and gives the watchdog a few rounds to see it. */
    private void pass(Duration time) throws InterruptedException {
        fixture.nanoTime.addAndGet(time.toNanos());
        Thread.sleep(IDLE.toMillis() / 2);
    }

    private void passTimeUntilADrop() throws InterruptedException {
        while (fixture.logged.isEmpty()) {
            pass(IDLE.multipliedBy(2));
        }
    }

    private static long threadsIn(String method) {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> thread.getKey().getName().startsWith("sudoku-http"))
                .filter(thread -> Arrays.toString(thread.getValue()).contains(method))
                .count();
    }

    private static Filter countingInto(AtomicLong received) {
        return Filter.beforeHandler(
                "counts",
                exchange -> exchange.setStreams(
                        new FilterInputStream(exchange.getRequestBody()) {
                            @Override
                            public int read(byte[] buffer, int offset, int length) throws IOException {
                                int read = in.read(buffer, offset, length);
                                received.addAndGet(Math.max(read, 0));
                                return read;
                            }
                        },
                        null));
    }
}
