package sudoku.bootstrap;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;

/** Holds the server's refusals and failures to its OpenAPI document. */
class OpenApiErrorsIT extends OpenApiFixture {
    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch", "/grade", "/grade/batch"})
    void aBodyPastTheLimitIsRefusedAsDocumented(String path) throws IOException {
        HttpLimits limits = HttpLimits.DEFAULT.withBoardBytes(8).withBatchBytes(8);
        try (SudokuServer small = SudokuServer.start(new SudokuHandler(new SudokuChecker()).withLimits(limits), 0)) {
            assertDocumented(
                    413, "POST", path, send(small, "POST", path, SOLVED).join());
        }
    }

    @Test
    void aFailureIsAnsweredAsDocumented() throws IOException {
        CheckSudoku broken = new Preceded(() -> {
            throw new IllegalStateException("thrown on purpose by a test");
        });
        try (SudokuServer failing = SudokuServer.start(new SudokuHandler(broken), 0)) {
            assertDocumented(
                    500,
                    "POST",
                    "/check",
                    send(failing, "POST", "/check", SOLVED).join());
        }
    }

    @Test
    void aBatchTooManyIsRefusedAsDocumented() throws IOException {
        CompletableFuture<Boolean> running = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        CheckSudoku held = held(running, released);
        try (SudokuServer busy =
                SudokuServer.start(new SudokuHandler(held).withLimits(HttpLimits.DEFAULT.withBatches(1)), 0)) {
            CompletableFuture<HttpResponse<String>> first = send(busy, "POST", "/check/batch", SOLVED);
            CompletableFuture.anyOf(running, first).join();
            try {
                assertDocumented(
                        503,
                        "POST",
                        "/check/batch",
                        send(busy, "POST", "/check/batch", SOLVED).join());
            } finally {
                released.complete(true);
            }
            assertDocumented(200, "POST", "/check/batch", first.join());
        }
    }

    @Test
    void healthIsRefusedAsDocumentedWhileTheServerStops() throws IOException {
        CompletableFuture<Boolean> running = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        SudokuServer stopping = SudokuServer.start(new SudokuHandler(held(running, released)), 0);
        CompletableFuture.anyOf(running, send(stopping, "POST", "/check", SOLVED))
                .join();
        // Not in the common pool: the HTTP client delivers its replies there, and it may have only one thread.
        CompletableFuture<Void> closed = CompletableFuture.runAsync(stopping::close, stop -> new Thread(stop).start());
        try {
            HttpResponse<String> reply;
            do {
                reply = send(stopping, "GET", "/health", "").join();
            } while (reply.statusCode() == 200);

            assertDocumented(503, "GET", "/health", reply);
        } finally {
            released.complete(true);
            closed.join();
        }
    }

    private static CheckSudoku held(CompletableFuture<Boolean> running, CompletableFuture<Boolean> released) {
        return new Preceded(() -> {
            running.complete(true);
            released.join();
        });
    }

    /** The real use case, after a step that may fail or wait. */
    private record Preceded(Runnable step) implements CheckSudoku {
        @Override
        public Checked check(Submission submission, Criteria criteria) {
            step.run();
            return new SudokuChecker().check(submission, criteria);
        }
    }
}
