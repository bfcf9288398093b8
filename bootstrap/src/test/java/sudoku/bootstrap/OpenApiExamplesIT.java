package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.OpenApiDocument.names;
import static sudoku.bootstrap.OpenApiDocument.parse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The OpenAPI document is whole, its examples are real, and its schemas are strict. */
class OpenApiExamplesIT extends OpenApiFixture {
    @Test
    void theDocumentIsOpenApi31AndHoldsUnderAnyMountPath() {
        assertThat(document.root().get("openapi").asText()).startsWith("3.1.");
        assertThat(document.root().get("servers")).isEqualTo(parse("[{\"url\":\".\"}]"));
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(document.root().findParents("$ref")).isNotEmpty().allSatisfy(document::resolve);
    }

    @Test
    void everyExampleFitsItsSchema() {
        List<String> seen = new ArrayList<>();
        for (JsonNode content : document.root().findValues("content")) {
            content.forEachEntry((type, media) -> media.path("examples").forEachEntry((name, example) -> {
                seen.add(name);
                assertThat(document.violations(media.get("schema"), type, body(example)))
                        .as(name)
                        .isEmpty();
            }));
        }
        assertThat(seen).contains("conflict", "lines", "typical");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch"})
    void everyExampleRequestGetsTheExampleReplyOfItsName(String path) {
        JsonNode operation = document.operation("POST", path);
        JsonNode replies = operation.at("/responses/200").findValue("examples");
        List<String> sent = new ArrayList<>();
        for (JsonNode requests : operation.get("requestBody").findValues("examples")) {
            requests.forEachEntry((name, request) -> {
                sent.add(name);
                String reply = post(path, request.path("x-query").asText(), body(request))
                        .body();
                assertThat(lines(reply)).as(name).isEqualTo(lines(body(replies.required(name))));
            });
        }
        assertThat(sent).containsExactlyInAnyOrderElementsOf(names(replies));
    }

    @Test
    void everyDocumentedFieldOfAReportIsInSomeExample() {
        JsonNode replies = document.operation("POST", "/check").at("/responses/200");
        assertThat(names(document.root().requiredAt("/components/schemas/Report/properties")))
                .allMatch(field -> replies.findValue(field) != null);
    }

    @Test
    void aReportWithAFieldMoreOrLessBreaksTheSchema() {
        JsonNode report = parse(post("/check", "", "11..............").body());
        ObjectNode longer = report.deepCopy();
        ObjectNode deeper = report.deepCopy();
        longer.put("extra", 1);
        deeper.withObject("/conflicts/0/cells/0").put("extra", 1);

        assertThat(violations(report)).isEmpty();
        assertThat(violations(longer)).singleElement().asString().contains("extra");
        assertThat(violations(deeper)).singleElement().asString().contains("extra");
        for (String field : names(report)) {
            ObjectNode shorter = report.deepCopy();
            shorter.remove(field);
            assertThat(violations(shorter)).singleElement().asString().contains(field);
        }
    }

    private static List<String> violations(JsonNode report) {
        JsonNode schema =
                document.operation("POST", "/check").at("/responses/200").findValue("schema");
        return document.violations(schema, "application/json", report.toString());
    }

    private static String body(JsonNode example) {
        JsonNode value = example.required("value");
        return value.isTextual() ? value.asText() : value.toString();
    }

    private static List<JsonNode> lines(String body) {
        return body.lines().map(OpenApiDocument::parse).toList();
    }
}
