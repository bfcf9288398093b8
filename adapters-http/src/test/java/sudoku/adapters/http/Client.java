package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Talks to a server as an ordinary program would. */
record Client(URI base) {
    static final String SOLVED = "1234341221434321";
    static final String INVALID = "1..1............";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    HttpResponse<String> get(String path) {
        return send("GET", path, new byte[0]).join();
    }

    HttpResponse<String> post(String path, String body) {
        return send("POST", path, body.getBytes(UTF_8)).join();
    }

    CompletableFuture<HttpResponse<String>> send(String method, String path, byte[] body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(base + path))
                .method(method, BodyPublishers.ofByteArray(body))
                .build();
        return HTTP.sendAsync(request, BodyHandlers.ofString());
    }

    /** Both replies as they came. A library would hide a dropped connection by opening another. */
    String thenGetOnOneConnection(String methodAndPath, String body, String nextPath) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), base.getPort())) {
            String first = methodAndPath + " HTTP/1.1\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
            String second = "GET " + nextPath + " HTTP/1.1\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write((first + second).getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    /** Each line of a 200. */
    static List<JsonNode> lines(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return reply.body().lines().map(Client::parse).toList();
    }

    static JsonNode report(HttpResponse<String> reply) {
        assertThat(lines(reply)).hasSize(1);
        return parse(reply.body());
    }

    /** The detail of a reply that must be a problem with this status. */
    static String problem(int status, HttpResponse<String> reply) {
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(status);
        assertThat(reply.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        JsonNode problem = parse(reply.body());
        assertThat(problem.get("status").asInt()).isEqualTo(status);
        assertThat(problem.get("title").asText()).isNotBlank();
        return problem.get("detail").asText();
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
