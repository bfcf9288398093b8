package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

class CliTest {
    private static final String SOLVED = "1234341221434321";
    private static final String PUZZLE = "1...............";
    private static final String INVALID = "11..............";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private String stdin = "";
    private String terminals = "";
    private Map<String, String> environment = Map.of();

    @Test
    void theExercisesTwoBoardsGetTheirExactOutput() {
        stdin = """
                [[[7,6,8,3,5,9,2,1,4],[2,1,4,7,8,6,3,9,5],[3,9,5,2,4,1,7,6,8],[6,5,3,9,2,4,1,8,7],[9,4,2,1,7,8,6,5,3],
                  [1,8,7,6,3,5,9,4,2],[4,7,1,8,6,3,5,2,9],[8,3,6,5,9,2,4,7,1],[5,2,9,4,1,7,8,3,6]]]
                [[[8,6,7,2,1,5,9,4,6],[9,8,4,3,7,7,2,1,5],[2,5,9,9,3,8,3,7,6],[6,4,3,5,2,7,8,9,1],[8,1,9,6,3,4,5,2,7],
                  [5,7,2,8,5,1,5,3,4],[7,9,5,1,8,2,4,6,9],[1,2,8,4,6,9,7,5,3],[4,9,6,7,5,3,1,8,2]]]
                """;

        assertThat(run("check", "--output", "arrays")).isEqualTo(1);
        assertThat(out.toString(UTF_8)).isEqualTo("""
                rows_valid = [True, True, True, True, True, True, True, True, True]
                columns_valid = [True, True, True, True, True, True, True, True, True]
                squares_valid = [True, True, True, True, True, True, True, True, True]

                rows_valid = [False, False, False, True, True, False, False, True, True]
                columns_valid = [False, False, False, True, False, False, False, True, False]
                squares_valid = [False, False, False, True, False, False, False, True, True]
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "0, " + SOLVED + " " + PUZZLE,
        "1, " + SOLVED + " " + INVALID,
        "1, --require solved " + PUZZLE,
        "2, " + INVALID + " 123434122143432",
        "2, -"
    })
    void theStatusIsThatOfTheWorstBoard(int status, String args) {
        assertThat(run(("check " + args).split(" ", -1))).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "check --require perfect, perfect",
        "check --output xml, xml",
        "check --bogus, --bogus",
        "check --box, --box",
        "check --regions absent.txt, no such file",
        "check --puzzle absent.txt, --puzzle absent.txt: no such file",
        "check --puzzle - -, both",
        "check @absent, @absent: no such file",
        "chek, chek"
    })
    void aMistakeGetsOneLineThatNamesIt(String args, String named) {
        assertThat(run(args.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).startsWith("sudoku: ").contains(named).hasLineCount(1);
        assertThat(out.size()).isZero();
    }

    @Test
    void anInputThatCannotBeReadLosesNoOther() throws IOException {
        String good = file("good.txt", SOLVED);

        assertThat(run("check", "--output", "csv", "absent\033.txt", folder.toString(), file("empty", ""), good))
                .isEqualTo(2);
        assertThat(out.toString(UTF_8)).contains(good + ",1,solved,true");
        assertThat(err.toString(UTF_8))
                .contains("absent\\u001b.txt: no such file", "is a folder", "empty: no board found")
                .hasLineCount(3);
    }

    @Test
    void aFileWinsOverTheBoardThatItsNameSpells() throws IOException {
        assertThat(run("check", file(SOLVED, INVALID))).isEqualTo(1);
    }

    @Test
    void boardsAfterALostInputAreNotHeldToItsPuzzles() throws IOException {
        String puzzles = file("puzzles", PUZZLE + "\n2...............\n" + PUZZLE);
        String broken = file("broken.json", "[\"" + SOLVED + "\", oops");

        assertThat(run("check", "--puzzle", puzzles, SOLVED, "absent.txt", SOLVED))
                .isEqualTo(2);
        assertThat(run("check", "--puzzle", puzzles, broken, SOLVED)).isEqualTo(2);

        assertThat(out.toString(UTF_8).lines())
                .filteredOn(line -> line.contains("its puzzle cannot be told"))
                .hasSize(2);
        assertThat(out.toString(UTF_8)).doesNotContain("the given");
        assertThat(err.toString(UTF_8)).isEqualToIgnoringNewLines("sudoku: absent.txt: no such file");
    }

    @Test
    void puzzlesAndRegionsComeFromFilesToo() throws IOException {
        String puzzles = file("puzzles", PUZZLE + "\n" + PUZZLE);

        assertThat(run("check", "--puzzle", puzzles, SOLVED, SOLVED)).isZero();
        assertThat(run("check", "--puzzle", puzzles, SOLVED)).isEqualTo(2);
        assertThat(run(
                        "check",
                        "--regions",
                        file("regions", "\uFEFFaaab\r\ncabb\r\nccdb\r\ncddd\r\n"),
                        "..1..1.........."))
                .isEqualTo(1);
    }

    @Test
    void withNoOperandATerminalGetsTheUsage() {
        terminals = "0";

        assertThat(run("check")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).startsWith("Usage: sudoku check");
    }

    @ParameterizedTest
    @CsvSource({"1, TERM, xterm, true", "02, TERM, xterm, false", "1, NO_COLOR, 1, false", "1, TERM, dumb, false"})
    void colourIsForTerminalsThatWantIt(String streams, String name, String value, boolean coloured) {
        terminals = streams;
        environment = Map.of(name, value);

        run("check", INVALID);

        assertThat(out.toString(UTF_8)).contains("[1]");
        assertThat(out.toString(UTF_8).contains("\033[1;31m")).isEqualTo(coloured);
    }

    @ParameterizedTest
    @CsvSource({"No space left on device, 2, 1", "Broken pipe, 141, 0"})
    void aFullDiskIsAnErrorAndAClosedPipeIsNone(String reason, int status, int messages) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(reason);
            }
        };

        assertThat(runTo(failing, "check", SOLVED)).isEqualTo(status);
        assertThat(err.toString(UTF_8).lines()).hasSize(messages).allMatch(line -> line.endsWith("results: " + reason));
    }

    @Test
    void everyExampleInTheHelpIsUnderstood() {
        assertThat(run("check", "--help")).isZero();
        var examples = out.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("  sudoku "))
                .toList();

        assertThat(examples).hasSize(7);
        for (String example : examples) {
            run(example.replaceAll("^  sudoku | <.*", "").split(" ", -1));
        }
        assertThat(err.toString(UTF_8).lines()).allMatch(line -> line.matches(".*(no such file|no board found)"));
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private int run(String... args) {
        return runTo(out, args);
    }

    private int runTo(OutputStream results, String... args) {
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(stdin.getBytes(UTF_8)), results, err, terminals, environment);
        CheckSudoku checker = new SudokuChecker();
        return new Cli(checker, GradeAnswers.through(checker), List.of(), terminal).run(args);
    }
}
