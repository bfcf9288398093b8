package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.OpenApiDocument.parse;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the routes and parameters of the server to its OpenAPI document. */
class OpenApiIT extends OpenApiFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 |                          | 1234341221434321
            200 | method=primes            | 11..1...........
            200 | diagonal=true            | 2..............2
            200 | require=unique           | .234341221434321
            200 | require=unique           | ................
            200 | require=solvable         | 11..............
            200 | puzzle=4..............1  | .234341221434321
            200 | puzzle=1..............1  | 1234341221434321
            200 | regions=AAABCABBCCDBCDDD | ..1..1..........
            200 | box=2x2&symbols=abcd     | a..a............
            200 | field=b&puzzle-field=a   | {"a":"1...............","b":"1234341221434321"}
            400 |                          | no board here
            400 | require=pretty           | 1234341221434321
            400 | colour=red               | 1234341221434321
            """)
    void bothCheckRoutesReplyAsDocumented(int status, String query, String body) {
        for (String path : List.of("/check", "/check/batch")) {
            assertDocumented(status, "POST", path, post(path, query == null ? "" : query, body));
        }
    }

    @Test
    void theReportOnPuzzlesLeftOverIsDocumented() {
        String query = "puzzle=" + (SOLVED + "%0A").repeat(101);
        assertDocumented(200, "POST", "/check/batch", post("/check/batch", query, (SOLVED + "\n").repeat(100)));
    }

    @Test
    void theLargestBoardIsWithinTheDocumentedRanges() {
        String board = "[" + "0,".repeat(623) + "25,25]";
        assertDocumented(200, "POST", "/check", post("/check", "", board));
    }

    @ParameterizedTest
    @ValueSource(strings = {"123434122143432", SOLVED + "\n" + SOLVED})
    void whatOnlyABatchAcceptsIsDocumentedForBothRoutes(String body) {
        assertDocumented(400, "POST", "/check", post("/check", "", body));
        assertDocumented(200, "POST", "/check/batch", post("/check/batch", "", body));
    }

    @ParameterizedTest
    @CsvSource({
        "200, /health, /health",
        "200, /openapi.json, /openapi.json",
        "200, /, /",
        "200, /{file}, /page.css",
        "200, /{file}, /page.js",
        "200, /{file}, /icon.svg",
        "404, /{file}, /solve"
    })
    void getAndHeadReplyAsDocumented(int status, String path, String target) {
        for (String method : List.of("GET", "HEAD")) {
            assertDocumented(
                    status, method, path, send(server, method, target, "").join());
        }
    }

    @Test
    void everyRouteAllowsExactlyItsDocumentedMethods() {
        document.root().get("paths").forEachEntry((path, item) -> {
            HttpResponse<String> reply =
                    send(server, "PUT", path.replace("{file}", "page.css"), "").join();
            List<String> allowed =
                    List.of(reply.headers().firstValue("Allow").orElseThrow().split(", ", -1));

            assertDocumented(405, allowed.get(0), path, reply);
            assertThat(allowed.stream().map(method -> document.operation(method, path)))
                    .containsExactlyElementsOf(item.findParents("operationId"));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void theDocumentedParametersAreThoseThatTheServerLists(String path) {
        String detail =
                parse(post(path, "unknown", SOLVED).body()).get("detail").asText();
        String listed = detail.substring(detail.indexOf('[') + 1, detail.indexOf(']'));

        assertThat(parameters(path))
                .map(parameter -> parameter.get("name").asText())
                .containsExactlyInAnyOrder(listed.split(", ", -1));
    }

    @Test
    void theDocumentedChoicesAreThoseThatTheServerLists() {
        assertThat(parameters("/check"))
                .filteredOn(parameter -> parameter.get("schema").has("enum"))
                .isNotEmpty()
                .allSatisfy(parameter -> {
                    List<String> choices = parameter
                            .at("/schema/enum")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList();
                    assertThat(post("/check", parameter.get("name").asText() + "=other", SOLVED)
                                    .body())
                            .contains(choices.toString());
                });
    }

    private static List<JsonNode> parameters(String path) {
        return document.operation("POST", path)
                .get("parameters")
                .valueStream()
                .map(document::resolve)
                .toList();
    }
}
