package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;
import static sudoku.adapters.http.Client.rest;
import static sudoku.adapters.http.Fixture.await;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.InputFormat;
import sudoku.application.BoardSource;
import sudoku.application.Submission;
import sudoku.domain.Board;

/** What a format does with a body is held to the same limits as the rest of a request. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpeningTest {
    private static final HttpLimits HASTY = HttpLimits.DEFAULT.withIdleTime(Duration.ofMillis(20));
    private static final HttpLimits SMALL =
            HttpLimits.DEFAULT.withBoardBytes(1000).withBatchBytes(1000);

    @RegisterExtension
    final Fixture fixture = new Fixture();

    private final Gate gate = new Gate();

    /** Takes the bodies that start with an exclamation mark, and makes a part of its own of each. */
    private record Plugged(Function<InputFormat.Context, Part> part) implements InputFormat {
        @Override
        public String name() {
            return "plugged";
        }

        @Override
        public boolean recognises(byte[] head) {
            return head[0] == '!';
        }

        @Override
        public InputFormat.Parts open(InputStream in, OptionalInt size) {
            throw new AssertionError("the method with a context is the one that is called");
        }

        @Override
        public InputFormat.Parts open(InputStream in, Context context) {
            return InputFormat.Parts.of(part.apply(context));
        }
    }

    @AfterEach
    void openGate() {
        gate.open();
    }

    @Test
    void aClientThatLeavesWhileItsBodyIsOpenedFreesItsPlace() throws Exception {
        Client client = fixture.serve(new Plugged(context -> afterTheGate(SOLVED)), HASTY.withBatches(1));
        Socket leaving = client.begin("/check/batch", "!", 0);
        await(() -> gate.arrived() == 1);
        problem(503, client.post("/check/batch", SOLVED));

        leaving.close();

        await(() -> client.post("/check/batch", SOLVED).statusCode() == 200);
    }

    @Test
    void aMistakeThatShowsAfterTheReplyHasBegunIsAReport() throws Exception {
        Client client = fixture.serve(new Plugged(context -> afterTheGate("Only words.")), HASTY);
        try (Socket waiting = client.begin("/check/batch", "!", 0)) {
            assertThat(waiting.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            gate.open();

            assertThat(rest(waiting)).contains("\"error\":\"no board found\"", "\"unreadable\":1,");
        }
    }

    @Test
    void whatAFormatHoldsCountsAgainstTheMemoryUntilItsRequestEnds() throws Exception {
        Plugged holding = new Plugged(context -> {
            context.reserve(600);
            return afterTheGate(SOLVED);
        });
        Client client = fixture.serve(holding, HttpLimits.DEFAULT.withMemoryBytes(1000));
        CompletableFuture<HttpResponse<String>> first = client.send("POST", "/check/batch", new byte[] {'!'});
        await(() -> gate.arrived() == 1);

        assertThat(problem(503, client.post("/check/batch", "!"))).contains("memory");
        report(client.post("/check", SOLVED));

        gate.open();
        assertThat(lines(first.join())).hasSize(2);
        assertThat(lines(client.post("/check/batch", "!"))).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void textThatAFormatInflatesIsHeldToTheLimitOfABody(String route) throws IOException {
        Client client = fixture.serve(new Plugged(context -> text(SOLVED + "\n".repeat(1000))), SMALL);

        assertThat(problem(413, client.post(route, "!"))).contains("1000 bytes");
    }

    @Test
    void endlessBoardsFromAFormatEndAtThatLimitToo() throws IOException {
        BoardSource endless = () -> () -> List.of(Submission.of(Board.parse(SOLVED)));
        Client client = fixture.serve(new Plugged(context -> new InputFormat.Boards(4, endless)), SMALL);

        problem(413, client.post("/check/batch?summary=true", "!"));
    }

    @Test
    void aFailureThatCannotEvenBeAnsweredStillEndsTheExchange() {
        // Answering needs the exchange, so with none it fails as it would with no memory.
        assertThatThrownBy(() -> Failures.guard(null, exchange -> {
                    throw new OutOfMemoryError();
                }))
                .isInstanceOf(IOException.class);
    }

    private InputFormat.Part afterTheGate(String text) {
        gate.run();
        return text(text);
    }

    private static InputFormat.Part text(String text) {
        return new InputFormat.Text("", new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
