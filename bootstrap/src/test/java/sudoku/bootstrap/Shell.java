package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/**
 * The outcome of a shell script, in which {@code $SUDOKU} is the packaged launcher.
 *
 * @param output standard output and standard error together
 */
record Shell(int status, String output) {
    static final Path TARGET = Path.of("target").toAbsolutePath();
    static final Path LAUNCHER = TARGET.resolve("sudoku/sudoku/bin/sudoku");

    static Shell run(Path folder, String script) throws IOException, InterruptedException {
        Process process = builder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Shell(process.waitFor(), output);
    }

    /** With the Java that runs the tests, and a cache that is not the user's. */
    static ProcessBuilder builder(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("SUDOKU", LAUNCHER.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", TARGET.resolve("cache").toString());
        builder.environment().keySet().removeAll(Set.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder;
    }
}
