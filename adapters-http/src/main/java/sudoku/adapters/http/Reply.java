package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The body of a 200. A short one goes out in one piece with its length; a long or slow one turns into a chunked stream.
 * Only {@link #complete} ends it, so a reply that fails on the way never looks whole.
 */
final class Reply extends OutputStream {
    private static final int SHORT = 16 * 1024;

    private final HttpExchange exchange;
    private final String contentType;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream(1024);
    private final ReentrantLock writing = new ReentrantLock();
    private volatile boolean streaming;
    private boolean insideLine;
    private boolean keptForError;

    Reply(HttpExchange exchange, String contentType) {
        this.exchange = exchange;
        this.contentType = contentType;
    }

    /** Sends a status and a whole body, or for {@code HEAD} its length. The caller closes the exchange. */
    static OutputStream start(HttpExchange exchange, int status, String contentType, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", contentType);
        if (exchange.getRequestMethod().equals("HEAD")) {
            // Any other way, the JDK logs a warning or drops the connection.
            exchange.getRequestBody().close();
            exchange.getResponseHeaders().set("Content-Length", Integer.toString(body.length));
            exchange.sendResponseHeaders(status, -1);
            return OutputStream.nullOutputStream();
        }
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
        return exchange.getResponseBody();
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            writing.lockInterruptibly(); // a space may be stuck behind a client that reads nothing
        } catch (InterruptedException dropped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the request was dropped");
        }
        try {
            OutputStream out = streaming || held.size() + length > SHORT ? stream() : held;
            out.write(bytes, offset, length);
            insideLine = length > 0 ? bytes[offset + length - 1] != '\n' : insideLine;
        } finally {
            writing.unlock();
        }
    }

    /**
     * Sends a space before the next line, where JSON ignores it. The JDK's server tells of a client that has gone only
     * by a write that fails. May be called from another thread than the one that writes.
     */
    void sendSpace() throws IOException {
        if (writing.tryLock()) {
            try {
                if (!insideLine && !keptForError) {
                    stream().write(' ');
                    stream().flush();
                }
            } finally {
                writing.unlock();
            }
        }
    }

    /** Whether nothing has been sent yet. If so, no space is sent from now on, so that an error can take its place. */
    boolean keepForError() {
        if (!writing.tryLock()) {
            return false; // it is being written to
        }
        try {
            keptForError = !streaming;
            return keptForError;
        } finally {
            writing.unlock();
        }
    }

    /** Whether the status has been sent. */
    boolean hasBegun() {
        return streaming;
    }

    void complete() throws IOException {
        if (!streaming) {
            start(exchange, 200, contentType, held.toByteArray());
        }
        exchange.getResponseBody().close();
    }

    private OutputStream stream() throws IOException {
        if (!streaming) {
            streaming = true;
            exchange.getResponseHeaders().set("Content-Type", contentType);
            exchange.sendResponseHeaders(200, 0);
            held.writeTo(exchange.getResponseBody());
        }
        return exchange.getResponseBody();
    }
}
