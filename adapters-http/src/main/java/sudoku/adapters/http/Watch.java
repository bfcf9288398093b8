package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Knows when the request on one thread last moved a byte, and drops it when that is too long ago. Thread-safe. */
final class Watch {
    /**
     * How many idle times a write may block. Linux wakes a writer only when a third of its buffer of up to 4 MiB is
     * free, which takes half a minute if the client reads 50 KB a second.
     */
    private static final int WRITE_PATIENCE = 12;

    /** A long write is cut up, so that its progress shows. */
    private static final int WRITE_SLICE = 8192;

    private final Thread thread;
    private final LongSupplier nanoTime;
    private volatile long lastMoved;
    private volatile boolean writing;
    private volatile boolean bodyRead;
    private boolean inRequest;
    private boolean dropped;

    Watch(Thread thread, LongSupplier nanoTime) {
        this.thread = thread;
        this.nanoTime = nanoTime;
    }

    synchronized void begin() {
        moved();
        bodyRead = false;
        inRequest = true;
        dropped = false;
    }

    synchronized void end() {
        inRequest = false;
    }

    /**
     * Interrupts an idle request, which closes the socket that it is blocked on. The lock keeps the interrupt from
     * hitting the thread's next request.
     *
     * @return whether this call is the first to drop the request
     */
    synchronized boolean dropIfIdle(long idleMillis) {
        // Once its body is in, a request that moves no byte waits for the server, and not for its client.
        int patience = writing || bodyRead ? WRITE_PATIENCE : 1; // read before lastMoved, which is written first
        if (!inRequest || TimeUnit.NANOSECONDS.toMillis(nanoTime.getAsLong() - lastMoved) / patience <= idleMillis) {
            return false;
        }
        thread.interrupt();
        boolean first = !dropped;
        dropped = true;
        return first;
    }

    /** Counts the bytes of an exchange as signs of life, whichever thread moves them. */
    void follow(HttpExchange exchange) {
        moved();
        exchange.setStreams(new Incoming(exchange.getRequestBody()), new Outgoing(exchange.getResponseBody()));
    }

    private void moved() {
        lastMoved = nanoTime.getAsLong();
        writing = false;
    }

    private final class Incoming extends FilterInputStream {
        Incoming(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int value = in.read();
            moved();
            bodyRead = value < 0;
            return value;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            moved();
            bodyRead = read < 0;
            return read;
        }
    }

    private final class Outgoing extends OutputStream {
        private final OutputStream out;

        Outgoing(OutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; done += WRITE_SLICE) {
                writing = true;
                out.write(bytes, offset + done, Math.min(WRITE_SLICE, length - done));
                moved();
            }
        }

        @Override
        public void flush() throws IOException {
            writing = true;
            out.flush();
            moved();
        }

        @Override
        public void close() throws IOException {
            writing = true;
            out.close();
            moved();
        }
    }
}
