package sudoku.adapters.format.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.internal.documents.Samples;
import sudoku.adapters.format.internal.options.Reporting.Format;
import sudoku.application.SudokuChecker;

class CheckFormatsTest {
    private static final String THREE = "1234341221434321\n1..1............\n# note\n123434122143432\n";

    private final List<String> errors = new ArrayList<>();

    @Test
    void jsonIsOneReportALineAndNothingElse() {
        assertThat(write(Format.JSON, "a.txt", THREE, Map.of()).lines().skip(1)).containsExactly("""
                        {"source":"a.txt","line":2,"status":"invalid","valid":false,"passed":false,"size":4,\
                        "board":[[1,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"rows_valid":[false,true,true,true],\
                        "columns_valid":[true,true,true,true],"squares_valid":[true,true,true,true],\
                        "conflicts":[{"unit":"row","index":1,"value":1,"cells":[{"row":1,"column":1},{"row":1,"column":4}]}],"filled":2}\
                        """, """
                        {"source":"a.txt","line":4,"status":"unreadable","passed":false,"error":"15 cells; a 4x4 board has 16"}\
                        """);
    }

    @Test
    void jsonHasTheOptionalFieldsWhereTheyApply() {
        assertThat(write(Format.JSON, "a", "1..............., .2.4.4.221434321", Map.of("require", "unique")))
                .endsWith("""
                        "conflicts":[],"changed_givens":[{"row":1,"column":1,"given":1,"found":0}],"solutions":"multiple",\
                        "ambiguous_cells":[{"row":1,"column":1},{"row":1,"column":3},{"row":2,"column":1},{"row":2,"column":3}],"filled":12}
                        """);
        assertThat(write(Format.JSON, "a", "1..............1", Map.of("diagonal", "true")))
                .contains("\"diagonals_valid\":[false,true]");
    }

    @Test
    void jsonHoldsValuesOfTwoDigits() throws IOException {
        String line = write(Format.JSON, "a", "P9A" + ".".repeat(622), Map.of());

        assertThat(new ObjectMapper().readTree(line).get("board").get(0).toString())
                .startsWith("[25,9,10,0,");
    }

    @Test
    void csvHasAHeaderAndARowForEachBoard() {
        assertThat(write(Format.CSV, "a,\"b\"", THREE, Map.of())).isEqualTo("""
                        source,line,status,passed,size,solutions,detail,filled
                        "a,""b""\",1,solved,true,4,,,16
                        "a,""b""\",2,invalid,false,4,,row 1 repeats 1 at r1c1 r1c4,2
                        "a,""b""\",4,unreadable,false,,,15 cells; a 4x4 board has 16,
                        """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1+1", "-1-A1", "-", "@x", " =1", "\t=1", "\r=1", "a;=1"})
    void csvHoldsNoLiveFormula(String name) {
        assertThat(write(Format.CSV, name, THREE, Map.of())).doesNotContainPattern("(?m)(^|[,;])[\"\\s]*[-=+@]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-0.25",
                "+1",
                "-1e-3",
                "\u0646\u06cc\u06a9\u200c\u0646\u0627\u0645",
                "\ud83d\udc69\u200d\ud83d\udcbb"
            })
    void csvLeavesANumberAndTheJoinersOfANameAsTheyAre(String kept) {
        assertThat(write(Format.CSV, "a", "note,board\n" + kept + ",1234341221434321", Map.of("keep", "note")))
                .endsWith("," + kept + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "1..............1, diagonal, true, diagonal 1 repeats 1 at r1c1 r4c4",
        "1..............., require, solved, 'it has blanks, but must be solved'",
        "1234341221434321, require, minimal, can do without",
        "'2............... 1234341221434321', require, valid, the given 2 at r1c1 was changed to 1"
    })
    void arraysThatAreAllTrueComeWithTheCauseOfTheFailure(String board, String option, String value, String cause) {
        assertThat(write(Format.ARRAYS, "a", board, Map.of(option, value))).doesNotContain("False");
        assertThat(errors).singleElement().asString().startsWith("a:1: ").contains(cause);
    }

    @Test
    void aContradictionIsInThePictureInWordsAndInEachFormat() {
        String noWay = "123....4........";
        Map<String, String> unique = Map.of("require", "unique");
        String words = "it has no solution, since these cannot hold together: ";

        assertThat(write(Format.TEXT, "a", noWay, unique))
                .contains("!4!", "! ! part of the contradiction", words, "4 at r2c4");
        assertThat(write(Format.CSV, "a", noWay, unique)).contains(words);
        assertThat(write(Format.JSON, "a", noWay, unique))
                .contains("\"contradiction\":{\"cells\":[{\"row\":1,", "{\"row\":2,\"column\":4}],\"clues\":[]}");
    }

    @Test
    void soIsWhatIsRedundant() {
        String puzzle = Samples.document(
                Samples.cage(3),
                Map.of(
                        0, given(1), 2, given(3), 5, given(4), 7, given(2), 8, given(2), 13, given(3), 15, given(1), 10,
                        given(4)));
        Map<String, String> minimal = Map.of("require", "minimal");

        assertThat(write(Format.TEXT, "a", puzzle, minimal))
                .contains("|?1?~.~|", "? ? a given that is not needed", "1 at r1c1, ");
        assertThat(write(Format.CSV, "a", puzzle, minimal)).contains("killer cage at r1c1 r1c2");
        assertThat(write(Format.JSON, "a", puzzle, minimal))
                .contains(
                        "\"redundant\":{\"cells\":[{\"row\":1,\"column\":1}",
                        "\"clues\":[{\"rule\":\"killercage\",\"index\":1}]}");
    }

    @Test
    void anUndecidedSearchNamesTheOptionThatRaisesItsLimit() {
        String empty = ".".repeat(16);

        assertThat(write(Format.TEXT, "a", empty, Map.of("require", "unique", "max-steps", "1")))
                .contains("undecided", "--max-steps");
        assertThat(Grading.of(empty, "puzzle=" + empty, "max-steps=1")).contains("ungraded", "--max-steps");
    }

    @Test
    void arraysSendUnreadableBoardsElsewhere() {
        assertThat(write(Format.ARRAYS, "a", THREE, Map.of())).isEqualTo("""
                        rows_valid = [True, True, True, True]
                        columns_valid = [True, True, True, True]
                        squares_valid = [True, True, True, True]

                        rows_valid = [False, True, True, True]
                        columns_valid = [True, True, True, True]
                        squares_valid = [True, True, True, True]
                        """);
        assertThat(errors).containsExactly("a:4: unreadable: 15 cells; a 4x4 board has 16");
    }

    @Test
    void textListsTheFailuresOfSeveralBoardsAndThenTheTotals() {
        assertThat(write(Format.TEXT, "a", THREE, Map.of())).isEqualTo("""
                        a:2: invalid: row 1 repeats 1 at r1c1 r1c4
                        a:4: unreadable: 15 cells; a 4x4 board has 16
                        3 boards: 1 passed, 2 failed (1 valid: 1 solved, 0 incomplete; 1 invalid; 1 unreadable); 1 line skipped
                        """);
    }

    @Test
    void textDrawsOneBoardInTheUsersSymbols() {
        assertThat(write(Format.TEXT, "a", "...............d a..a...........b", Map.of("symbols", "abcd")))
                .endsWith("""
                             1  2   3  4
                           +------+------+
                         1 |[a] . | . [a]|
                         2 | .  . | .  . |
                           +------+------+
                         3 | .  . | .  . |
                         4 | .  . | . (b)|
                           +------+------+
                           ( ) changed given
                           [ ] conflict

                        row 1 repeats a at r1c1 r1c4
                        the given d at r4c4 was changed to b
                        a:1: invalid, failed
                        """);
    }

    @Test
    void textDrawsAJigsawsRealBorders() {
        assertThat(write(Format.TEXT, "a", "1...............", Map.of("regions", "aaabcabbccdbcddd")))
                .startsWith("""
                             1   2   3   4
                           +-----------+---+
                         1 | 1   .   . | . |
                           +---+   +---+   |
                         2 | . | . | .   . |
                           |   +---+---+   |
                         3 | .   . | . | . |
                           |   +---+   +---+
                         4 | . | .   .   . |
                           +---+-----------+
                        """);
    }

    @Test
    void textMarksWhereTwoSolutionsDiffer() {
        assertThat(write(Format.TEXT, "a", ".2.4.4.221434321", Map.of("require", "unique")))
                .contains(" 1 |<.> 2 |<.> 4 |", "several solutions; two of them differ at r1c1 r1c3 r2c1 r2c3");
    }

    @Test
    void textNamesTheAlphabetThatWasChosen() {
        assertThat(write(Format.TEXT, "a", "00F" + ".".repeat(253), Map.of()))
                .startsWith("a: read as 16x16 with the symbols 0123456789ABCDEF\n")
                .contains("row 1 repeats 0 at");
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "JSON", "CSV"})
    void noControlCharacterGetsThrough(Format output) {
        String hostile = "\033[2J\u009b\u007f\u202e\007";

        assertThat(write(output, hostile, THREE + "123434122143432\033", Map.of()))
                .matches("[ -~\n]+")
                .containsIgnoringCase("\\u001b");
    }

    @Test
    void totalsComeInEachFormat() {
        assertThat(write(Format.JSON, "a", THREE, Map.of("summary", ""))).isEqualTo("""
                        {"summary":{"boards":3,"passed":1,"failed":2,"solved":1,"incomplete":0,"invalid":1,"unreadable":1,"skipped_lines":1}}
                        """);
        assertThat(write(Format.CSV, "a", THREE, Map.of("summary", "")))
                .isEqualTo(
                        "boards,passed,failed,solved,incomplete,invalid,unreadable,skipped_lines\n3,1,2,1,0,1,1,1\n");
        assertThat(write(Format.TEXT, "a", THREE, Map.of("summary", "")))
                .startsWith("3 boards: 1 passed")
                .hasLineCount(1);
    }

    private static String given(int value) {
        return "'given':true,'value':" + value;
    }

    private String write(Format output, String source, String input, Map<String, String> options) {
        Map<String, String> given = new HashMap<>(options);
        given.put("output", output.name());
        CheckRequest request = new CheckRequest(given, List.of());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CheckReports reports = request.reports(out, new Audience() {
            @Override
            public void error(String message) {
                errors.add(message);
            }
        });
        try (var inputs = request.inputs(Allowance.UNLIMITED)) {
            var summary = new SudokuChecker().checkAll(inputs.open(source, Grading.stream(input)), reports);
            reports.finish(summary, inputs.skippedLines());
        }
        return out.toString(UTF_8);
    }
}
