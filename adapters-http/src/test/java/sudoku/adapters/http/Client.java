package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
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
import java.util.zip.GZIPOutputStream;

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

    HttpResponse<String> withHeaders(String method, String path, String... namesAndValues) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(base + path))
                .method(method, BodyPublishers.noBody())
                .headers(namesAndValues)
                .build();
        return HTTP.sendAsync(request, BodyHandlers.ofString()).join();
    }

    /** A bare socket that has sent this text. */
    Socket open(String text) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), base.getPort());
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return socket;
    }

    /** A bare socket that has posted all but the last bytes of a body. The server hangs up after its reply. */
    Socket begin(String path, String body, int missing) throws IOException {
        int length = body.length() + missing;
        return open("POST " + path + " HTTP/1.1\r\nConnection: close\r\nContent-Length: " + length + "\r\n\r\n" + body);
    }

    /** All that comes until the server hangs up. */
    static String rest(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }

    /** Both replies as they came. A library would hide a dropped connection by opening another. */
    String thenGetOnOneConnection(String methodAndPath, String body, String nextPath) throws IOException {
        String first = methodAndPath + " HTTP/1.1\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
        try (Socket socket = open(first + "GET " + nextPath + " HTTP/1.1\r\nConnection: close\r\n\r\n")) {
            return rest(socket);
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
