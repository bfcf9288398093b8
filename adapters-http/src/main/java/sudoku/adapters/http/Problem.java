package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A request that fails, and the RFC 9457 answer to it. */
final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Twice the default limit of a batch. A client that sends more than this is disconnected. */
    private static final long MOST_BYTES_DRAINED = 512L << 20;

    private final int status;
    private final String title;

    private Problem(int status, String title, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.title = title;
    }

    static Problem badRequest(String detail) {
        return new Problem(400, "Bad Request", detail);
    }

    static Problem notFound(String path) {
        return new Problem(404, "Not Found", "there is nothing at " + path + "; openapi.json lists the routes");
    }

    static Problem methodNotAllowed(String allowed) {
        return new Problem(405, "Method Not Allowed", "this route takes " + allowed);
    }

    static Problem tooLarge(long limit) {
        String size = limit % (1 << 20) == 0 ? (limit >> 20) + " MiB" : limit + " bytes";
        return new Problem(413, "Content Too Large", "the body is larger than " + size + ", as sent or once unpacked");
    }

    static Problem internal() {
        return new Problem(500, "Internal Server Error", "the server failed; its log has the cause");
    }

    static Problem unavailable(String detail) {
        return new Problem(503, "Service Unavailable", detail);
    }

    static Problem stopping() {
        return unavailable("the server is stopping");
    }

    void send(HttpExchange exchange) throws IOException {
        byte[] body = JsonNodeFactory.instance
                .objectNode()
                .put("title", title)
                .put("status", status)
                .put("detail", getMessage())
                .toString()
                .concat("\n")
                .getBytes(UTF_8);
        if (status == 503) {
            exchange.getResponseHeaders().set("Retry-After", "1");
        }
        if (status == 413 || status == 503) {
            exchange.getResponseHeaders().set("Connection", "close");
        }
        OutputStream out = Reply.start(exchange, status, "application/problem+json", body);
        out.flush();
        if (!exchange.getRequestMethod().equals("HEAD")) {
            drain(exchange.getRequestBody());
        }
        exchange.close();
    }

    /** A client that sends all before it reads would otherwise see a reset, and never the answer. */
    private static void drain(InputStream body) throws IOException {
        byte[] discarded = new byte[8192];
        long total = 0;
        for (int read = 0; read >= 0 && total < MOST_BYTES_DRAINED; read = body.read(discarded)) {
            total += read;
        }
    }
}
