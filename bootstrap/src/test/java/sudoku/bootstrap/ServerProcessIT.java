package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.ServerConnection.BOARD;
import static sudoku.bootstrap.ServerConnection.awaitStatus;
import static sudoku.bootstrap.ServerConnection.head;
import static sudoku.bootstrap.ServerConnection.post;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code sudoku serve} from the packaged jar, in a 64 MB heap. */
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerProcessIT {
    private static final String LISTENING = "Listening on ";

    private final List<Process> processes = new ArrayList<>();

    @AfterEach
    void stop() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    void aBatchLargerThanTheHeapIsAnsweredInFull() throws Exception {
        byte[] thousand = ("123456789" + ".".repeat(72) + "\n").repeat(1000).getBytes(UTF_8);
        HttpRequest request = HttpRequest.newBuilder(
                        address(sudoku("serve", "--port", "0")).resolve("/check/batch"))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(BodyPublishers.ofByteArrays(Collections.nCopies(1000, thousand)))
                .build();

        InputStream body = HttpClient.newHttpClient()
                .send(request, BodyHandlers.ofInputStream())
                .body();

        try (BufferedReader reply = new BufferedReader(new InputStreamReader(body, UTF_8))) {
            assertThat(reply.lines().skip(1_000_000)).singleElement().asString().contains("\"passed\":1000000");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void sigtermFinishesTheRequestInFlightAndRefusesNewOnes() throws Exception {
        Process server = sudoku("serve", "--port", "0");
        URI uri = address(server);
        try (ServerConnection inFlight = new ServerConnection(uri)) {
            // More than the sockets hold: once it is sent, the server is known to be reading it.
            String comments = ("#" + " ".repeat(1022) + "\n").repeat(16 << 10);
            inFlight.send(head("/check/batch", 17 + comments.length() + 16) + BOARD + "\n" + comments);

            server.toHandle().destroy();
            awaitStatus(503, uri, "/check");

            assertThat(inFlight.send(BOARD).rest()).startsWith("HTTP/1.1 200").contains("\"passed\":2");
        }
        assertThat(server.waitFor(10, TimeUnit.SECONDS))
                .as("exits well before the stop time")
                .isTrue();
        assertThat(server.exitValue()).isEqualTo(143);
        assertThat(server.errorReader(UTF_8).lines()).isEmpty();
    }

    @Test
    void morePausedUploadsThanTheHeapHoldsLeaveTheServerAnswering() throws Exception {
        URI uri = address(sudoku("serve", "--port", "0"));
        List<ServerConnection> paused = new ArrayList<>();
        try {
            while (paused.size() < 100) {
                paused.add(new ServerConnection(uri)
                        .send(head("/check", 1_000_001))
                        .send(new byte[1_000_000]));
            }

            assertThat(post(uri, "/check", BOARD)).contains("\"solved\"");
            assertThat(paused.get(99).read(12)).isEqualTo("HTTP/1.1 503");
        } finally {
            for (ServerConnection connection : paused) {
                connection.close();
            }
        }
    }

    @Test
    void optionsSetTheLimitsTheOriginsAndTheAccessLog() throws Exception {
        Process server = sudoku(
                "serve",
                "--port=0",
                "--max-board-bytes=15",
                "--allow-origin=https://a.example",
                "--allow-origin=https://b.example",
                "--access-log");
        try (ServerConnection client = new ServerConnection(address(server))) {
            client.send("POST /check HTTP/1.1\r\nOrigin: https://a.example\r\nContent-Length: 16\r\n\r\n" + BOARD);

            assertThat(client.rest()).contains("larger than 15 bytes", "origin: https://a.example");
        }
        assertThat(server.errorReader(UTF_8).readLine()).contains(" POST /check 413 ");
    }

    @Test
    void aServerThatLosesAThreadOfItsOwnExitsWithStatus2() throws Exception {
        String classes = "target/sudoku.jar" + File.pathSeparator + "target/test-classes";
        Process server = java(List.of("-cp", classes, Doomed.class.getName(), "serve", "--port=0"));
        address(server);

        server.getOutputStream().close();

        assertThat(server.waitFor()).isEqualTo(2);
        assertThat(server.errorReader(UTF_8).readLine()).contains("cannot go on", "OutOfMemoryError");
    }

    @Test
    void aPortInUseIsOneClearLine() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());

            assertRefused("cannot listen on 127.0.0.1:" + port, sudoku("serve", "--port", port));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port=70000,cannot listen on 127.0.0.1:70000",
        "--host=[::nowhere],cannot listen on [::nowhere]:8080",
        "--max-searches=0,--max-searches: a limit must be positive"
    })
    void aBadOptionIsOneClearLine(String option, String message) throws Exception {
        assertRefused(message, sudoku("serve", option));
    }

    @Test
    void theServerIsOnLoopbackAndGivesTheCommandLinesJson() throws Exception {
        String board = "1..1..2.........";
        URI uri = address(sudoku("serve", "--port", "0"));
        Process check = sudoku("check", "--output=json", "--diagonal", "--require=unique", "--puzzle", BOARD, board);
        String printed = withoutSource(check.inputReader(UTF_8).readLine());

        String reply = post(uri, "/check?diagonal=true&require=unique&puzzle=" + BOARD, board);

        assertThat(uri.getHost()).isEqualTo("127.0.0.1");
        assertThat(printed).contains("conflicts", "changed_givens", "diagonals_valid", "solutions");
        assertThat(reply.lines().map(ServerProcessIT::withoutSource).map(String::strip))
                .contains(printed);
    }

    private static String withoutSource(String json) {
        return json.replaceFirst("\"source\":\"[^\"]*\",", "");
    }

    private static void assertRefused(String message, Process process) throws InterruptedException {
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(process.inputReader(UTF_8).lines()).isEmpty();
        assertThat(process.errorReader(UTF_8).lines())
                .singleElement()
                .asString()
                .contains(message);
    }

    private static URI address(Process server) throws IOException {
        String line = server.inputReader(UTF_8).readLine();
        assertThat(line).startsWith(LISTENING);
        return URI.create(line.substring(LISTENING.length()));
    }

    private Process sudoku(String... arguments) throws IOException {
        return java(Stream.concat(Stream.of("-jar", "target/sudoku.jar"), Stream.of(arguments))
                .toList());
    }

    private Process java(List<String> arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx64m", "-XX:TieredStopAtLevel=1"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    /** The program, with a thread that dies when standard input ends. */
    static final class Doomed {
        private Doomed() {}

        public static void main(String[] args) {
            new Thread(() -> {
                        new Scanner(System.in, UTF_8).forEachRemaining(word -> {});
                        throw new OutOfMemoryError();
                    })
                    .start();
            Main.main(args);
        }
    }
}
