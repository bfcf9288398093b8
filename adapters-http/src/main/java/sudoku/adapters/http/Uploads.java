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
import java.util.Arrays;

/** Takes in a request's body whole, within a limit that holds for declared, chunked and gzipped bodies alike. */
final class Uploads {
    /** Enough for any board with its puzzle. The limit on requests bounds the memory that such bodies take. */
    private static final int SMALL = 16 * 1024;

    /** A batch is read in pieces of about this size. Only a record that is longer makes them take more memory. */
    private static final int LONG_RECORD = 256 * 1024;

    /** The reader holds no more of one record. */
    private static final int LONGEST_RECORD = 1024 * 1024;

    private Uploads() {}

    /** A body that is not small takes its memory from the share as it arrives, so a declared length alone takes none. */
    static InputStream inMemory(HttpExchange exchange, int limit, Quota.Share memory) throws IOException {
        long most = mostBytes(exchange, limit);
        InputStream in = exchange.getRequestBody();
        byte[] body = new byte[(int) Math.min(most, SMALL)];
        int length = in.readNBytes(body, 0, body.length);
        while (length == body.length && length < most) {
            int longer = (int) Math.min(most, 2L * length);
            memory.growTo(longer);
            body = Arrays.copyOf(body, longer);
            length += in.readNBytes(body, length, longer - length);
        }
        if (in.read() >= 0) {
            throw Problem.tooLarge(limit);
        }
        Extent extent = Extent.of(new ByteArrayInputStream(body, 0, length), limit);
        if (extent.bytes() > limit) {
            throw Problem.tooLarge(limit);
        }
        if (extent.isZip() || extent.bytes() > Math.max(SMALL, length)) {
            memory.growTo(limit); // a small compressed body can cost as much to read as the largest plain one
        }
        return new ByteArrayInputStream(body, 0, length);
    }

    /** A temporary file that is gone once closed. On Unix it has no name from the start, so even a kill leaves none. */
    private static FileChannel temporaryFile() {
        try {
            return FileChannel.open(Files.createTempFile("sudoku-batch", null), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new IllegalStateException("cannot make a temporary file", e);
        }
    }

    /**
     * Many clients read nothing until they have sent all, so a reply during the upload would block both sides. Closing
     * the stream removes the file. A body with long records takes memory from the share, for one on each core.
     */
    static InputStream onDisk(HttpExchange exchange, long limit, Quota.Share memory) throws IOException {
        FileChannel file = temporaryFile();
        try {
            copy(exchange, limit, file);
            Extent extent = Extent.of(fromStart(file), limit);
            if (extent.bytes() > limit) {
                throw Problem.tooLarge(limit);
            }
            if (extent.longestRecord() > LONG_RECORD) {
                int cores = Runtime.getRuntime().availableProcessors();
                memory.growTo(cores * Math.min(extent.longestRecord(), LONGEST_RECORD));
            }
            return fromStart(file);
        } catch (IOException | RuntimeException | Error refused) {
            file.close();
            throw refused;
        }
    }

    private static void copy(HttpExchange exchange, long limit, FileChannel file) throws IOException {
        long most = mostBytes(exchange, limit);
        InputStream in = exchange.getRequestBody();
        byte[] buffer = new byte[64 * 1024];
        long total = 0;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            if (total > most) {
                throw Problem.tooLarge(limit);
            }
            append(ByteBuffer.wrap(buffer, 0, read), file);
        }
    }

    private static InputStream fromStart(FileChannel file) throws IOException {
        return Channels.newInputStream(file.position(0));
    }

    /** An IOException would be taken for a client that has gone, but a full disk deserves a 500. */
    private static void append(ByteBuffer bytes, FileChannel file) {
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot write a temporary file", e);
        }
    }

    /** The declared length, or the limit if there is none. A declared length past the limit is refused at once. */
    private static long mostBytes(HttpExchange exchange, long limit) {
        String declared = exchange.getRequestHeaders().getFirst("Content-Length");
        long most = declared == null ? limit : Long.parseLong(declared.strip());
        if (most > limit) {
            throw Problem.tooLarge(limit);
        }
        return most;
    }
}
