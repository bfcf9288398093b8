package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.bootstrap.ServerConnection.BOARD;
import static sudoku.bootstrap.ServerConnection.awaitStatus;
import static sudoku.bootstrap.ServerConnection.head;
import static sudoku.bootstrap.ServerConnection.post;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** Clients that stall or send too much. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerFaultsIT {
    private static final HttpLimits SMALL = HttpLimits.DEFAULT.withBatchBytes(1 << 20);

    /** More than the buffers of both sockets hold, so that it cannot be sent unless it is read. */
    private static final int TOO_MUCH = 32 << 20;

    private final List<ServerConnection> connections = new ArrayList<>();
    private SudokuServer server;

    @AfterEach
    void stop() throws IOException {
        for (ServerConnection connection : connections) {
            connection.close();
        }
        server.close();
    }

    @Test
    void aHealthyClientIsAnsweredBesideTwoHundredStalledOnes() throws IOException {
        start(HttpLimits.DEFAULT.withIdleTime(Duration.ofHours(1)));
        stallTwoHundred();

        assertThat(post(server.uri(), "/check", BOARD)).contains("\"solved\"");
    }

    @Test
    void aRefusedLatecomerThatKeepsSendingDoesNotDelayTheStop() throws Exception {
        start(HttpLimits.DEFAULT.withStopTime(Duration.ofHours(1)));
        ServerConnection inFlight =
                connect().send(head("/check/batch", 2L * TOO_MUCH)).send(new byte[TOO_MUCH]);
        Thread closing = new Thread(server::close);
        closing.start();
        awaitStatus(503, server.uri(), "/check");
        ServerConnection late = connect().send(head("/check", 100));
        assertThat(late.read(12)).isEqualTo("HTTP/1.1 503");

        inFlight.close();

        assertThatThrownBy(() -> {
                    for (int i = 0; i < 99; i++) {
                        late.send(" ");
                        Thread.sleep(100);
                    }
                })
                .isInstanceOf(IOException.class);
        closing.join();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void aDeclaredOversizedBodyGetsIts413(String path) throws IOException {
        start(SMALL);

        assertTooLarge(connect().send(head(path, TOO_MUCH)).send(new byte[TOO_MUCH]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void aChunkedOversizedBodyGetsIts413(String path) throws IOException {
        start(SMALL);

        assertTooLarge(connect()
                .send("POST " + path + " HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
                .send(Integer.toHexString(TOO_MUCH) + "\r\n")
                .send(new byte[TOO_MUCH])
                .send("\r\n0\r\n\r\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void aBodyThatInflatesPastTheLimitGetsIts413(String path) throws IOException {
        start(SMALL);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write((BOARD + "\n".repeat(2 << 20)).getBytes(UTF_8));
        }

        assertTooLarge(connect().send(head(path, packed.size())).send(packed.toByteArray()));
    }

    private static void assertTooLarge(ServerConnection connection) throws IOException {
        assertThat(connection.rest()).startsWith("HTTP/1.1 413").contains("larger than 1 MiB");
    }

    /** Half of them within the headers, and half within the body. */
    private void stallTwoHundred() throws IOException {
        for (int i = 0; i < 100; i++) {
            connect().send("POST /check HTTP/1.1\r\nContent-");
            connect().send(head("/check", 16) + "12");
        }
    }

    private void start(HttpLimits limits) throws IOException {
        server = SudokuServer.start(new SudokuHandler(new SudokuChecker()).withLimits(limits), 0);
    }

    private ServerConnection connect() throws IOException {
        ServerConnection connection = new ServerConnection(server.uri());
        connections.add(connection);
        return connection;
    }
}
