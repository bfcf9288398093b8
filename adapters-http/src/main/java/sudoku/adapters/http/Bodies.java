package sudoku.adapters.http;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import sudoku.adapters.format.read.BoardReader;

/** Takes in a request's body whole, within a limit that holds for declared, chunked and gzipped bodies alike. */
final class Bodies {
    private Bodies() {}

    static InputStream inMemory(HttpExchange exchange, int limit) throws IOException {
        requireDeclaredWithin(exchange, limit);
        InputStream in = exchange.getRequestBody();
        byte[] body = in.readNBytes(limit);
        if (in.read() >= 0 || BoardReader.inflatesPast(new ByteArrayInputStream(body), limit)) {
            throw Problem.tooLarge(limit);
        }
        return new ByteArrayInputStream(body);
    }

    /** A temporary file that is gone once closed. On Unix it has no name from the start, so even a kill leaves none. */
    static FileChannel newSpool() {
        try {
            return FileChannel.open(Files.createTempFile("sudoku-batch", null), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new IllegalStateException("cannot make a temporary file", e);
        }
    }

    /** Many clients read nothing until they have sent all, so a reply during the upload would block both sides. */
    static void spool(HttpExchange exchange, long limit, FileChannel file) throws IOException {
        requireDeclaredWithin(exchange, limit);
        InputStream in = exchange.getRequestBody();
        byte[] buffer = new byte[64 * 1024];
        long total = 0;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            if (total > limit) {
                throw Problem.tooLarge(limit);
            }
            append(ByteBuffer.wrap(buffer, 0, read), file);
        }
        if (BoardReader.inflatesPast(fromStart(file), limit)) {
            throw Problem.tooLarge(limit);
        }
    }

    static InputStream fromStart(FileChannel file) throws IOException {
        return Channels.newInputStream(file.position(0));
    }

    /** A full disk is the server's failure, and not the client's going away. */
    private static void append(ByteBuffer bytes, FileChannel file) {
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot write a temporary file", e);
        }
    }

    private static void requireDeclaredWithin(HttpExchange exchange, long limit) {
        String declared = exchange.getRequestHeaders().getFirst("Content-Length");
        if (declared != null && Long.parseLong(declared.strip()) > limit) {
            throw Problem.tooLarge(limit);
        }
    }
}
