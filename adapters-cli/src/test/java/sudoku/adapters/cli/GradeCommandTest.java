package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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

class GradeCommandTest {
    private static final String PUZZLE = "12...4.2..4.4..1";
    private static final String SOLUTION = "1234341221434321";
    private static final String WRONG = "123..4.23.4.4..1";
    private static final String TABLE = "id,puzzle,response\n7," + PUZZLE + ",It is " + SOLUTION + "\n";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private String stdin = TABLE;
    private String terminals = "";

    @ParameterizedTest
    @CsvSource({"json, 2, 1", "csv, 2, 1", "json, 1, 0", "text, 2, 0"})
    void theChosenFieldsAreSaidOnStandardErrorIfOnlyThereAPersonWouldSeeThem(String output, String streams, int times) {
        terminals = streams;

        assertThat(run("grade", "--output", output)).isZero();
        assertThat(err.toString(UTF_8).lines())
                .filteredOn(line -> line.contains("stdin: the attempt is the field 'response'"))
                .hasSize(times);
    }

    @Test
    void joinedPuzzlesWithNoBoardAreCountedAndAreNoError() {
        String puzzles = "id,puzzle\n6," + SOLUTION + "\n7," + PUZZLE + "\n8," + SOLUTION;

        assertThat(run("grade", "--puzzle", puzzles, "--join", "id")).isZero();
        assertThat(err.toString(UTF_8)).isEqualTo("sudoku: --puzzle argument: 2 puzzles have no board\n");
    }

    @ParameterizedTest
    @CsvSource({
        "0, " + PUZZLE + " " + SOLUTION + " " + SOLUTION,
        "1, " + PUZZLE + " " + SOLUTION + " " + WRONG,
        "1, " + PUZZLE + " " + PUZZLE,
        "1, " + PUZZLE + " 123434122143432",
        "1, " + PUZZLE + " " + WRONG + " --method primes",
        "2, " + PUZZLE + " " + SOLUTION + " --diagonal",
        "2, " + PUZZLE + " " + SOLUTION + " absent.txt"
    })
    void theStatusIsThatOfTheWorstAttempt(int status, String args) {
        assertThat(run(("grade --puzzle " + args).split(" ", -1))).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "grade " + SOLUTION + ", needs a puzzle",
        "grade --require solved, --require",
        "grade --output arrays, arrays",
        "grade --keep level, level",
        "grade --by level, level",
        "grade --format xml, xml",
        "grade --format json, JSON",
        "grade --join id, needs --puzzle",
        "grade --only some, passed",
        "check --by id, --by"
    })
    void aMistakeGetsOneLineThatNamesIt(String args, String named) {
        assertThat(run(args.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).containsIgnoringCase(named).hasLineCount(1);
        assertThat(out.size()).isZero();
    }

    @Test
    void twoFieldsThatCouldBeTheAttemptNeedAChoice() {
        stdin = "puzzle,response,prediction\n" + PUZZLE + "," + WRONG + "," + SOLUTION + "\n";

        assertThat(run("grade")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("--field");
        assertThat(run("grade", "--field", "response")).isEqualTo(1);
        assertThat(run("grade", "--field", "prediction")).isZero();
    }

    @Test
    void eachFileHasARowOfTheTableUnlessAFieldGivesTheGroups() throws IOException {
        String first = file("first.csv", TABLE);
        String second = file("second.csv", TABLE.replace(SOLUTION, WRONG));

        run("grade", first, second);
        assertThat(firstColumn()).containsExactly("", first, second, "all");

        out.reset();
        run("grade", "--by", "id", first, second);
        assertThat(firstColumn()).containsExactly("", "7", "all");
    }

    @Test
    void attemptsTakeTheirPuzzlesFromAFileInOrder() throws IOException {
        String puzzles = file("puzzles", PUZZLE + "\n2...............\n");

        assertThat(run("grade", "--output", "csv", "--puzzle", puzzles, SOLUTION, SOLUTION))
                .isEqualTo(1);
        assertThat(out.toString(UTF_8)).containsSubsequence(",correct,", ",wrong,");
        assertThat(run("grade", "--puzzle", puzzles, SOLUTION)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void aWrongCellIsMarkedWithColourOrWithout(String streams, boolean coloured) {
        terminals = streams;

        run("grade", "--puzzle", PUZZLE, WRONG);

        assertThat(out.toString(UTF_8)).contains("{3}");
        assertThat(out.toString(UTF_8).contains("m{3}\033[")).isEqualTo(coloured);
    }

    @Test
    void everyExampleInTheHelpIsUnderstood() {
        assertThat(run("grade", "--help")).isZero();
        List<String> examples = out.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("  sudoku "))
                .toList();

        examples.forEach(example -> run(example.replace("  sudoku ", "").split(" ", -1)));

        assertThat(err.toString(UTF_8).lines())
                .isNotEmpty()
                .hasSameSizeAs(examples)
                .allMatch(line -> line.endsWith("no such file"));
    }

    private List<String> firstColumn() {
        return out.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("| "))
                .map(line -> line.substring(1, line.indexOf('|', 1)).strip())
                .toList();
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private int run(String... args) {
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err, terminals, Map.of());
        CheckSudoku checker = new SudokuChecker();
        return new Cli(checker, GradeAnswers.through(checker), List.of(), terminal).run(args);
    }
}
