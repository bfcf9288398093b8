package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: pipes, signals, threads and the heap. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessIT {
    private static final String SOLVED =
            "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeBoards() throws Exception {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(folder.resolve("boards.txt"))) {
            for (int line = 0; line < 60_000; line++) {
                StringBuilder board = new StringBuilder(SOLVED);
                board.setCharAt(random.nextInt(81), "0123456789.O".charAt(random.nextInt(12)));
                out.write(board + "\n");
            }
        }
    }

    @Test
    void manyThreadsWriteByteForByteWhatOneDoes() throws Exception {
        Shell result = Shell.run(folder, """
                JAVA_OPTS=-XX:ActiveProcessorCount=1 "$SUDOKU" check --output json boards.txt >one
                JAVA_OPTS=-XX:ActiveProcessorCount=6 "$SUDOKU" check --output json boards.txt >many
                cmp one many && wc -l <many
                """);

        assertThat(result.output().strip()).isEqualTo("60000");
    }

    @Test
    void aProgramThatWritesOneLineGetsItsReportWithThePipeOpen() throws Exception {
        Process process = Shell.builder(Shell.LAUNCHER.toString(), "check", "--output", "json", "-")
                .start();
        try (BufferedReader reports = process.inputReader(UTF_8);
                Writer boards = process.outputWriter(UTF_8)) {
            for (int line = 1; line <= 5; line++) {
                boards.write(SOLVED + "\n");
                boards.flush();
                assertThat(reports.readLine()).contains("\"line\":" + line + ",\"status\":\"solved\"");
            }
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aClosedPipeEndsAnEndlessRunQuietly() throws Exception {
        Shell result = Shell.run(folder, "yes " + SOLVED + " 2>/dev/null | \"$SUDOKU\" check --output csv | head -n 1");

        assertThat(result.output()).startsWith("source,line").hasLineCount(1);
    }

    @Test
    void aClosedPipeEndsTheRunWhileTheProducerIsSilent() throws Exception {
        Process process = Shell.builder(Shell.LAUNCHER.toString(), "check", "--output", "json", "-")
                .start();
        try (Writer boards = process.outputWriter(UTF_8)) {
            for (int line = 1; line <= 4; line++) {
                if (line == 4) {
                    process.getInputStream().close();
                }
                boards.write(SOLVED + "\n");
                boards.flush();
                assertThat(line == 4 || process.inputReader(UTF_8).readLine().contains("solved"))
                        .isTrue();
            }
            assertThat(process.waitFor()).isEqualTo(141);
        }
    }

    @Test
    void aFullDiskIsStatus2() throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/full")));

        Shell result = Shell.run(folder, "\"$SUDOKU\" check " + SOLVED + " >/dev/full");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.output())
                .startsWith("sudoku: cannot write the results")
                .hasLineCount(1);
    }

    @Test
    void aSignalLeavesWholeLines() throws Exception {
        Process process = Shell.builder(Shell.LAUNCHER.toString(), "check", "--output", "json", folder + "/boards.txt")
                .start();
        assertThat(process.getInputStream().readNBytes(100_000)).hasSize(100_000);

        process.toHandle().destroy(); // SIGTERM takes Ctrl-C's way, and is not ignored in a background job

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .endsWith("}\n")
                .doesNotContain("\"line\":60000");
    }

    @Test
    void onlyAVariantLoadsDatabind() throws Exception {
        Files.copy(Path.of("../examples/pinwheel.json"), folder.resolve("pinwheel.json"));

        Shell result = Shell.run(folder, """
                export JAVA_OPTS=-verbose:class
                for input in %s '{"board":"%1$s"}' pinwheel.json; do
                  "$SUDOKU" check --output json "$input" | grep -c 'jackson.databind.ObjectMapper '
                done
                """.formatted(SOLVED));

        assertThat(result.output().lines()).containsExactly("0", "0", "1");
    }

    @Test
    void documentsPastTheLimitsAreRefusedOneByOneInA64MegabyteHeap() throws Exception {
        String row = "[" + "{},".repeat(24) + "{}]";
        String start = "{\"size\":25,\"grid\":[" + (row + ",").repeat(24) + row + "]";
        String sum = "{\"cell\":\"R0C1\",\"value\":\"150\"}";
        Files.write(
                folder.resolve("limits.jsonl"),
                List.of(
                        start + ",\"xsum\":[" + (sum + ",").repeat(50) + sum + "]}",
                        start + ",\"text\":[" + "{},".repeat(300_000) + "{}]}",
                        start + ",\"title\":\"" + "x".repeat(2 << 20) + "\"}",
                        start + "}"));

        Shell result = Shell.run(folder, "JAVA_OPTS=-Xmx64m \"$SUDOKU\" check limits.jsonl");

        assertThat(result.output().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains(":1: unreadable", "too costly to prepare"),
                        line -> assertThat(line).contains(":2: unreadable", "past a limit"),
                        line -> assertThat(line).contains(":3: unreadable", "longer than 1 MiB"),
                        line -> assertThat(line).startsWith("4 boards: 1 passed"));
    }

    @Test
    void aJsonListOf100MegabytesOnOneLineFitsA64MegabyteHeap() throws Exception {
        Shell result = Shell.run(folder, """
                { printf '['; yes '"%1$s",' 2>/dev/null | head -n 1200000 | tr -d '\\n'; printf '"%1$s"]'; } |
                  JAVA_OPTS=-Xmx64m "$SUDOKU" check --summary
                """.formatted(SOLVED));

        assertThat(result.output()).startsWith("1200001 boards: 1200001 passed");
    }
}
