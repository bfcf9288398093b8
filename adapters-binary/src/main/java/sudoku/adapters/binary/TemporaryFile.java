package sudoku.adapters.binary;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that only its owner can read, deleted when it is closed or when the JVM is told to stop. */
final class TemporaryFile implements Closeable {
    private final Path path;

    /** {@code deleteOnExit} would keep the name of every file that a server ever made. */
    private final Thread onExit;

    TemporaryFile() throws IOException {
        try {
            path = Files.createTempFile("sudoku-", ".xlsx");
        } catch (IOException e) {
            throw new IOException(
                    "a workbook needs a temporary file, and none can be made in "
                            + System.getProperty("java.io.tmpdir"),
                    e);
        }
        onExit = new Thread(path.toFile()::delete);
        unlessStopping(() -> Runtime.getRuntime().addShutdownHook(onExit));
    }

    Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
        unlessStopping(() -> Runtime.getRuntime().removeShutdownHook(onExit));
    }

    private static void unlessStopping(Runnable changeHooks) {
        try {
            changeHooks.run();
        } catch (IllegalStateException stopping) {
            // A server that stops lets its requests finish, and they close their files.
        }
    }
}
