package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.OpenApiDocument.parse;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** A server, and the OpenAPI document that it serves: as published, and closed for strict tests. */
@Timeout(30)
abstract class OpenApiFixture {
    static final String SOLVED = "1234341221434321";
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    static SudokuServer server;
    static OpenApiDocument published;
    static OpenApiDocument document;

    @BeforeAll
    static void start() throws IOException {
        server = SudokuServer.start(new SudokuHandler(new SudokuChecker()), 0);
        published = new OpenApiDocument(
                parse(send(server, "GET", "/openapi.json", "").join().body()));
        document = published.closed();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static void assertDocumented(int status, String method, String path, HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        document.assertDescribes(document.operation(method, path), reply);
    }

    static HttpResponse<String> post(String path, String query, String body) {
        return send(server, "POST", path + "?" + query, body).join();
    }

    static CompletableFuture<HttpResponse<String>> send(SudokuServer to, String method, String target, String body) {
        HttpRequest request = HttpRequest.newBuilder(to.uri().resolve(target))
                .method(method, BodyPublishers.ofString(body))
                .timeout(Duration.ofSeconds(20))
                .build();
        return CLIENT.sendAsync(request, BodyHandlers.ofString());
    }
}
