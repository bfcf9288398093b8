package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.OpenApiDocument.parse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Key;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.binary.BinaryModule;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.request.CheckRequest;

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
            200 | require=minimal          | 12...4.2..4.4..1
            200 | require=solvable         | 12....3....4....
            200 | allow-unchecked=true     | {"board":"1...............","rules":"Digits rise along the line."}
            400 | max-steps=5              | 1234341221434321
            200 | puzzle=4..............1  | .234341221434321
            200 | puzzle=1..............1  | 1234341221434321
            200 | regions=AAABCABBCCDBCDDD | ..1..1..........
            200 | box=2x2&symbols=abcd     | a..a............
            200 | field=b&puzzle-field=a   | {"a":"1...............","b":"1234341221434321"}
            200 | keep=id                  | {"id":7,"board":"1234341221434321"}
            200 | format=records           | 1234341221434321
            400 | format=json              | 1234341221434321
            400 |                          | no board here
            400 | require=pretty           | 1234341221434321
            400 | colour=red               | 1234341221434321
            """)
    void bothCheckRoutesReplyAsDocumented(int status, String query, String body) {
        for (String path : List.of("/check", "/check/batch")) {
            assertDocumented(status, "POST", path, post(path, query == null ? "" : query, body));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | 200 | puzzle=1...............               | 1234341221434321
            200 | 200 | puzzle=1...............               | 12..............
            200 | 200 | puzzle=1...............&diagonal=true | 2..............2
            200 | 200 | keep=id                               | {"id":[1],"puzzle":"1...............","response":null}
            400 | 200 | puzzle=11..............               | 1234341221434321
            400 | 200 | by=id                                 | {"id":1.5,"puzzle":"1...............","response":""}
            400 | 400 | require=solved                        | {"puzzle":"1...............","response":""}
            """)
    void bothGradeRoutesReplyAsDocumented(int single, int batch, String query, String body) {
        assertDocumented(single, "POST", "/grade", post("/grade", query, body));
        assertDocumented(batch, "POST", "/grade/batch", post("/grade/batch", query, body));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check/batch", "/grade/batch"})
    void theReportOnPuzzlesLeftOverIsDocumented(String path) {
        String query = "puzzle=" + (SOLVED + "%0A").repeat(201);
        assertDocumented(200, "POST", path, post(path, query, (SOLVED + "\n").repeat(200)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch", "/grade", "/grade/batch", "/read"})
    void aVariantWithEveryShapeOfClueIsAnsweredAsDocumented(String path) {
        String variant = """
                {"size":4,"grid":[[{"value":1},{"value":4},{},{}],[{},{},{},{}],[{},{},{},{}],
                  [{},{},{},{"givenPencilMarks":[1,2,3],"c":"#ffd700"}]],
                 "thermometer":[{"lines":[["R1C2","R1C3"]]}],
                 "clone":[{"cells":["R2C1"],"cloneCells":["R3C3"]}],
                 "quadruple":[{"cells":["R2C2","R2C3","R3C2","R3C3"],"values":[1]}],
                 "littlekillersum":[{"cell":"R0C3","direction":"DR","value":"2"}]}""";

        assertDocumented(200, "POST", path, post(path, "allow-unchecked=true", variant));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check?require=minimal", "/check/batch?require=solvable", "/grade?", "/read?"})
    void aRecordWhosePuzzleIsADocumentIsAnsweredAsDocumented(String target) {
        String record = """
                {"puzzle":{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
                  "killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R1C4"],"value":"4"}]},
                 "attempt":"................"}""";
        String[] pathAndQuery = target.split("\\?", -1);
        HttpResponse<String> reply = post(pathAndQuery[0], pathAndQuery[1], record);

        assertDocumented(target.startsWith("/grade") ? 400 : 200, "POST", pathAndQuery[0], reply);
        assertThat(reply.body()).containsAnyOf("{\"rule\":\"killercage\",\"index\":2", "no solution");
    }

    @Test
    void theDocumentedFormatsAreThoseOfTheWholeProduct() {
        Set<InputFormat> formats = Guice.createInjector(new BinaryModule()).getInstance(new Key<>() {});

        assertThat(document.root().at("/components/parameters/format/schema/enum"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrderElementsOf(CheckRequest.options(formats).stream()
                        .filter(option -> option.name().equals("format"))
                        .findFirst()
                        .orElseThrow()
                        .choices());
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
    @ValueSource(strings = {"/check", "/check/batch", "/grade", "/grade/batch", "/read"})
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
                .filteredOn(parameter -> !parameter.get("schema").has("x-extensible-enum"))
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
