package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;

/** A client on a bare socket, which can stall, leave, or send all before it reads. */
final class ServerConnection implements AutoCloseable {
    static final String BOARD = "1234341221434321";

    private final Socket socket = new Socket();

    ServerConnection(URI server) throws IOException {
        socket.setSoTimeout(30_000);
        socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
    }

    /** The head of a {@code POST}, after whose reply the server hangs up. */
    static String head(String path, long length) {
        return "POST " + path + " HTTP/1.1\r\nConnection: close\r\nContent-Length: " + length + "\r\n\r\n";
    }

    /** A whole exchange. */
    static String post(URI server, String path, String body) throws IOException {
        try (ServerConnection connection = new ServerConnection(server)) {
            return connection.send(head(path, body.length()) + body).rest();
        }
    }

    /** Posts until the reply has this status. The test's own timeout ends a wait in vain. */
    static void awaitStatus(int status, URI server, String path) throws IOException, InterruptedException {
        while (!post(server, path, BOARD).startsWith("HTTP/1.1 " + status)) {
            Thread.sleep(20);
        }
    }

    ServerConnection send(String text) throws IOException {
        return send(text.getBytes(UTF_8));
    }

    ServerConnection send(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
        return this;
    }

    /** Waits for so many bytes. */
    String read(int bytes) throws IOException {
        return new String(socket.getInputStream().readNBytes(bytes), UTF_8);
    }

    /** All that comes until the server hangs up. */
    String rest() throws IOException {
        return read(Integer.MAX_VALUE);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
