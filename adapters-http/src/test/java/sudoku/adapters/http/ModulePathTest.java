package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A host on the module path requires this module alone, and needs no {@code --add-modules}. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ModulePathTest {
    private static final String HOST = """
            package host;

            import java.nio.file.*;
            import sudoku.adapters.http.*;
            import sudoku.application.*;

            public class Host {
                public static void main(String[] args) throws Exception {
                    System.setProperty("guice_bytecode_gen_option", "DISABLED");
                    var injector = com.google.inject.Guice.createInjector(
                            new HttpModule(), binder -> binder.bind(CheckSudoku.class).toInstance(new SudokuChecker()));
                    try (var server = SudokuServer.start(injector.getInstance(SudokuHandler.class), 0)) {
                        for (String body : args) {
                            var request = server.uri().resolve("/check/batch").toURL().openConnection();
                            request.setDoOutput(true);
                            request.getOutputStream().write(Files.readAllBytes(Path.of(body)));
                            request.getInputStream().transferTo(System.out);
                        }
                    }
                    SudokuHandler.class.getModule().getLayer().modules().forEach(System.out::println);
                }
            }
            """;

    @Test
    void aHostModuleServesABoardAndAVariantUnderTheReleasedModuleNames(@TempDir Path folder) throws Exception {
        Path module =
                Files.writeString(folder.resolve("module-info.java"), "module host { requires sudoku.adapters.http; }");
        Path source = Files.writeString(folder.resolve("Host.java"), HOST);
        Path board = Files.writeString(folder.resolve("board.json"), "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]");
        String classes = folder.resolve("classes").toString();
        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && !entry.matches(".*(test-classes|junit|jqwik|assertj).*"))
                .collect(joining(File.pathSeparator));
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, "-p", libraries, "-d", classes, module.toString(), source.toString());

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process host = new ProcessBuilder(
                        java,
                        "-p",
                        classes + File.pathSeparator + libraries,
                        "-m",
                        "host/host.Host",
                        board.toString(),
                        "../examples/pinwheel.json")
                .redirectErrorStream(true)
                .start();

        assertThat(new String(host.getInputStream().readAllBytes(), UTF_8))
                .contains("\"status\":\"solved\"", "\"violations\":[]")
                .contains("module sudoku.domain", "module sudoku.application", "module sudoku.adapters.format");
        assertThat(host.waitFor()).isZero();
    }
}
