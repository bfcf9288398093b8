package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** Runs what the docs show, and compares the output. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Map<String, String> TOOL_PROBES =
            Map.of("jq", "jq --version", "python3", "python3 --version", "pandas", "python3 -c 'import pandas'");
    private static SudokuServer server;

    @BeforeAll
    static void start() throws IOException {
        server = SudokuServer.start(new SudokuHandler(new SudokuChecker()), 0);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @TestFactory
    Stream<DynamicTest> everyConsoleCommandPrintsWhatFollowsIt() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult block : find("(?s)```console\n(.*?)```", Files.readString(page))) {
                for (MatchResult shown : find("(?ms)^\\$ (.*?[^\\\\])\n(.*?)(?=^\\$ |\\z)", block.group(1))) {
                    String command = shown.group(1)
                            .replace("./sudoku", "\"$SUDOKU\"")
                            .replace("http://127.0.0.1:8080", server.uri().toString());
                    tests.add(dynamicTest(page.getFileName() + ": " + shown.group(1), () -> {
                        assumeItsTools(command);
                        assertThat(Shell.run(ROOT, command).output().stripTrailing())
                                .isEqualTo(shown.group(2).stripTrailing());
                    }));
                }
            }
        }
        assertThat(tests).hasSizeGreaterThan(5);
        return tests.stream();
    }

    @Test
    void everyLayoutOnTheInputPageIsTheSameBoard(@TempDir Path folder) throws Exception {
        List<MatchResult> examples =
                find("(?s)```(?:text|json|csv|python)\n(.*?)```", Files.readString(ROOT.resolve("docs/input.md")));
        for (int i = 0; i < examples.size(); i++) {
            Files.writeString(folder.resolve("example" + i), examples.get(i).group(1));
        }

        assertThat(Shell.run(folder, "\"$SUDOKU\" check --require valid --output json *")
                        .output()
                        .lines())
                .hasSize(examples.size())
                .hasSizeGreaterThan(10)
                .allMatch(report -> report.contains(
                        "\"passed\":true,\"size\":4,\"board\":[[1,0,3,4],[3,4,0,2],[0,1,4,3],[4,3,2,0]]"));
    }

    @Test
    void theRewardFunctionIsShownAsItIsRun() throws IOException {
        assertThat(Files.readString(ROOT.resolve("docs/your-data.md")))
                .contains(Files.readString(ROOT.resolve("examples/reward.py")));
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link : find("]\\((?!http)([^)#]+)", Files.readString(page))) {
                assertThat(page.resolveSibling(link.group(1))).exists();
            }
        }
    }

    /** A contributor need not install every tool that the docs mention. CI must. */
    private static void assumeItsTools(String command) throws Exception {
        for (Map.Entry<String, String> tool : TOOL_PROBES.entrySet()) {
            if (command.contains(tool.getKey()) && !"true".equals(System.getenv("CI"))) {
                assumeTrue(Shell.run(ROOT, tool.getValue()).status() == 0, tool.getKey() + " is not installed");
            }
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
