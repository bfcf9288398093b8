package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;

/** An OpenAPI document that replies can be held to. The dialect is built into the validator, so nothing is fetched. */
record OpenApiDocument(JsonNode root) {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDialect(Dialects.getOpenApi31());

    static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The published schemas let clients meet fields and values of later versions. In this copy they are closed, so that
     * a reply with anything undocumented fails. An object that lists no fields holds the user's, and stays open.
     */
    OpenApiDocument closed() {
        JsonNode copy = root.deepCopy();
        for (JsonNode schema : copy.findParents("additionalProperties")) {
            ((ObjectNode) schema).put("additionalProperties", !schema.has("properties"));
        }
        for (JsonNode schema : copy.findParents("x-extensible-enum")) {
            ((ObjectNode) schema).set("enum", schema.get("x-extensible-enum"));
        }
        return new OpenApiDocument(copy);
    }

    static List<String> names(JsonNode object) {
        return object.propertyStream().map(property -> property.getKey()).toList();
    }

    JsonNode operation(String method, String path) {
        return root.required("paths").required(path).required(method.toLowerCase(Locale.ROOT));
    }

    JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? root.requiredAt(node.get("$ref").asText().substring(1)) : node;
    }

    /** Asserts that the operation documents the reply's status, headers, media type and body. */
    void assertDescribes(JsonNode operation, HttpResponse<String> reply) {
        String status = String.valueOf(reply.statusCode());
        assertThat(names(operation.get("responses"))).contains(status);
        JsonNode response = resolve(operation.get("responses").get(status));
        for (String header : names(response.path("headers"))) {
            assertThat(reply.headers().firstValue(header)).as(header).isPresent();
        }
        if (!response.has("content")) {
            assertThat(reply.body()).isEmpty();
            return;
        }
        String type = reply.headers().firstValue("Content-Type").orElseThrow().replaceFirst(";.*", "");
        assertThat(names(response.get("content"))).contains(type);
        assertThat(violations(response.get("content").get(type), type, reply.body()))
                .as(reply.body())
                .isEmpty();
    }

    /** How a body breaks the schema of its media type. JSON Lines have a schema for each line. */
    List<String> violations(JsonNode media, String type, String body) {
        boolean lines = type.equals("application/x-ndjson");
        List<JsonNode> values = lines
                ? body.lines().map(OpenApiDocument::parse).toList()
                : List.of(type.endsWith("json") ? parse(body) : new TextNode(body));
        ObjectNode standalone =
                media.required(lines ? "x-itemSchema" : "schema").deepCopy();
        standalone.set("components", root.get("components"));
        return values.stream()
                .flatMap(value -> SCHEMAS.getSchema(standalone).validate(value).stream())
                .map(Object::toString)
                .toList();
    }
}
