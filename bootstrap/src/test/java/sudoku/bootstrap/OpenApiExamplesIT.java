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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The OpenAPI document is whole, its examples are real, and its schemas are open to clients but strict in tests. */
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
                assertThat(document.violations(media, type, body(example)))
                        .as(name)
                        .isEmpty();
            }));
        }
        assertThat(seen).contains("conflict", "lines", "typical");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/check", "/check/batch", "/grade", "/grade/batch", "/read"})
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

    @ParameterizedTest
    @CsvSource({"/check, Report", "/grade, GradeReport", "/read, Reading", "/read, Variant"})
    void everyDocumentedFieldOfAReportIsInSomeExample(String path, String schema) {
        JsonNode replies = document.operation("POST", path).at("/responses/200");
        assertThat(names(document.root().requiredAt("/components/schemas/" + schema + "/properties")))
                .filteredOn(field -> !field.equals("sheet")) // an example cannot hold a workbook
                .allMatch(field -> replies.findValue(field) != null);
    }

    @Test
    void aReportWithAFieldMoreOrLessBreaksTheSchema() {
        JsonNode report = parse(post("/check", "", "11..............").body());
        ObjectNode longer = report.deepCopy();
        ObjectNode deeper = report.deepCopy();
        longer.put("extra", 1);
        deeper.withObject("/conflicts/0/cells/0").put("extra", 1);

        assertThat(violations(document, report)).isEmpty();
        assertThat(violations(document, longer)).singleElement().asString().contains("extra");
        assertThat(violations(document, deeper)).singleElement().asString().contains("extra");
        for (String field : names(report)) {
            ObjectNode shorter = report.deepCopy();
            shorter.remove(field);
            assertThat(violations(document, shorter)).singleElement().asString().contains(field);
        }
    }

    @Test
    void thePublishedSchemasAllowNewFieldsAndUnitKinds() {
        ObjectNode report = parse(post("/check", "", "11..............").body()).deepCopy();
        report.put("extra", 1).withObject("/conflicts/0").put("unit", "window");

        assertThat(violations(published, report)).isEmpty();
        assertThat(violations(document, report)).hasSize(2);
    }

    /** openapi-generator's Java clients need the openness spelled out, and do not compile with a list of types or a constant boolean; its TypeScript client does not with a named {@code oneOf}. */
    @Test
    void theSchemasKeepToWhatClientGeneratorsUnderstand() {
        assertThat(published.root().at("/components/schemas"))
                .filteredOn(schema -> schema.has("properties"))
                .isNotEmpty()
                .allMatch(schema -> schema.path("additionalProperties").asBoolean());
        assertThat(published.root().at("/components/schemas").findValues("oneOf"))
                .isEmpty();
        assertThat(published.root().findValues("type")).noneMatch(JsonNode::isArray);
        assertThat(published.root().findParents("const"))
                .noneMatch(schema -> schema.path("type").asText().equals("boolean"));
        assertThat(published.root().findValues("requestBody"))
                .isNotEmpty()
                .allMatch(body -> names(body.get("content")).get(0).equals("application/json"));
    }

    private static List<String> violations(OpenApiDocument by, JsonNode report) {
        JsonNode media = by.operation("POST", "/check").at("/responses/200/content/application~1json");
        return by.violations(media, "application/json", report.toString());
    }

    private static String body(JsonNode example) {
        JsonNode value = example.required("value");
        return value.isTextual() ? value.asText() : value.toString();
    }

    private static List<JsonNode> lines(String body) {
        return body.lines().map(OpenApiDocument::parse).toList();
    }
}
