package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.INVALID;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;

import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.SudokuChecker;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoutesTest {
    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void anInvalidBoardIsAReportAndNoError() throws IOException {
        HttpResponse<String> reply = fixture.serve().post("/check", INVALID);

        assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/json");
        assertThat(report(reply).get("rows_valid")).hasToString("[false,true,true,true]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                      | 1..............1                    | true
            &diagonal=true&         | 1..............1                    | false
            diagonal                | 1..............1                    | false
            require=solved          | 1..............1                    | false
            require=unique          | .234341221434321                    | true
            symbols=%61bcd          | a..............a                    | true
            puzzle=1..............1 | 1234341221434321                    | true
            puzzle=4..............1 | 1234341221434321                    | false
            ''                      | {"puzzle":"4...............","board":"1234341221434321"} | false
            """)
    void parametersAndPuzzlesDecideWhatPasses(String query, String body, boolean passed) throws IOException {
        assertThat(report(fixture.serve().post("/check?" + query, body)).get("passed"))
                .hasToString(String.valueOf(passed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colour=red      | unknown parameter 'colour'
            summary=true    | unknown parameter 'summary'
            box=2x2&box=2x2 | 'box' is given twice
            box=wide        | wide
            require=pretty  | pretty
            diagonal=maybe  | maybe
            puzzle=         | puzzle:
            """)
    void aBadParameterIsNamed(String query, String cause) throws IOException {
        assertThat(problem(400, fixture.serve().post("/check?" + query, SOLVED)))
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"puzzle,1..............1", "regions,AABBAABBCCDDCCDD"})
    void aParameterNeverNamesAFile(String name, String text, @TempDir Path folder) throws IOException {
        Client client = fixture.serve();
        String file = Files.writeString(folder.resolve("given.txt"), text).toString();

        report(client.post("/check?" + name + "=" + text, SOLVED));
        problem(400, client.post("/check?" + name + "=" + URLEncoder.encode(file, UTF_8), SOLVED));
    }

    @Test
    void aBodyMustHoldOneReadableBoard() throws IOException {
        Client client = fixture.serve();

        assertThat(problem(400, client.post("/check", ""))).contains("no board");
        assertThat(problem(400, client.post("/check", SOLVED.substring(1)))).contains("15 cells");
        assertThat(problem(400, client.post("/check", SOLVED + "\n" + SOLVED))).contains("check/batch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solved", "unique"})
    void aPuzzleOfAnotherSizeIsTheClientsMistake(String requirement) throws IOException {
        String path = "/check?require=" + requirement + "&puzzle=1" + ".".repeat(80);

        assertThat(problem(400, fixture.serve().post(path, SOLVED))).contains("9", "4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/checkfoo", "/check/", "/health/more", "/page/index.html"})
    void pathsMatchExactly(String path) throws IOException {
        assertThat(problem(404, fixture.serve().get(path))).contains(path);
    }

    @ParameterizedTest
    @CsvSource({"GET,/check,POST", "PUT,/check/batch,POST", "POST,/health,'GET, HEAD'"})
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) throws IOException {
        HttpResponse<String> reply =
                fixture.serve().send(method, path, new byte[0]).join();

        problem(405, reply);
        assertThat(reply.headers().firstValue("Allow")).hasValue(allowed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void aBodyMayReachTheLimitButNotPassIt(String path) throws IOException {
        Client client = fixture.serve(
                new SudokuChecker(), HttpLimits.DEFAULT.withBoardBytes(16).withBatchBytes(16));

        assertThat(client.post(path, SOLVED).statusCode()).isEqualTo(200);
        assertThat(problem(413, client.post(path, SOLVED + "\n"))).contains("16 bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check?require=unique", "/check/batch"})
    void anExceptionOrErrorInTheCoreIsLoggedAndNotShown(String path) throws IOException {
        Runnable exception = () -> {
            throw new IllegalArgumentException("secret");
        };
        Runnable error = () -> {
            throw new StackOverflowError("secret");
        };
        for (Runnable failure : List.of(exception, error)) {
            HttpResponse<String> reply = fixture.serve(new HookedChecker(failure), HttpLimits.DEFAULT)
                    .post(path, SOLVED);

            problem(500, reply);
            assertThat(reply.body()).doesNotContain("secret", "java.");
        }
        assertThat(fixture.logged)
                .hasSize(2)
                .allSatisfy(entry -> assertThat(entry.getThrown()).hasStackTraceContaining("secret"));
    }

    @ParameterizedTest
    @CsvSource({"/health,application/json", "/openapi.json,application/json", "/,text/html; charset=utf-8"})
    void headGivesTheHeadersOfGet(String path, String type) throws IOException {
        Client client = fixture.serve();
        int length = client.get(path).body().getBytes(UTF_8).length;

        HttpResponse<String> head = client.send("HEAD", path, new byte[0]).join();

        assertThat(head.statusCode()).isEqualTo(200);
        assertThat(head.headers().firstValue("Content-Type")).hasValue(type);
        assertThat(head.headers().firstValueAsLong("Content-Length")).hasValue(length);
        assertThat(fixture.logged).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "POST /check?colour=red,200000,400",
        "POST /nowhere,200000,404",
        "PUT /check,200000,405",
        "HEAD /nowhere,0,404",
        "HEAD /health,0,200"
    })
    void aConnectionOutlivesAProblemOrAHead(String request, int unread, int status) throws IOException {
        String replies = fixture.serve().thenGetOnOneConnection(request, "x".repeat(unread), "/health");

        assertThat(replies).startsWith("HTTP/1.1 " + status).endsWith("{\"status\":\"ok\"}");
    }
}
