package sudoku.adapters.format.request;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.request.Grading.SOLUTION;
import static sudoku.adapters.format.request.Grading.WRONG;
import static sudoku.adapters.format.request.Grading.line;
import static sudoku.adapters.format.request.Grading.quoted;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.RefusedException;

/** What grading writes, in each format. */
class GradeOutputTest {
    /** One attempt of each grade, in the groups b and a. */
    private static final String RECORDS = line("\"b\"", SOLUTION)
            + line("\"a\"", WRONG)
            + line("\"b\"", "1234.4.2..4.4..1")
            + line("\"a\"", "123434122143432")
            + line("\"b\"", "11..............", "");

    @Test
    void oneAttemptIsDrawnWithItsWrongCellMarkedAndNoRightValueShown() {
        assertThat(Grading.of(line("1", WRONG)))
                .contains(" 3 |{3} . | 4  . |\n", "1 wrong cell: r3c1\n", "1 of 9 open cells right\n")
                .endsWith("in:1: wrong\n");
    }

    @Test
    void severalAttemptsGiveTheUngradedOnesAndAMarkdownTable() {
        assertThat(Grading.of(RECORDS, "by=id")).endsWith("""
                in:5: ungraded: the puzzle has no solution
                |     | answers | correct | wrong | unfinished | no answer | ungraded | correct % | right cells % |
                |-----|--------:|--------:|------:|-----------:|----------:|---------:|----------:|--------------:|
                | b   |       3 |       1 |     0 |          1 |         0 |        1 |      33.3 |          61.1 |
                | a   |       2 |       0 |     1 |          0 |         1 |        0 |       0.0 |           5.6 |
                | all |       5 |       1 |     1 |          1 |         1 |        1 |      20.0 |          33.3 |
                """);
    }

    @Test
    void aSummaryIsTheTableAloneEvenForOneAttempt() {
        assertThat(Grading.of(line("1", WRONG), "summary=true"))
                .contains("| all |")
                .doesNotContain("r3c1");
        assertThat(Grading.of(RECORDS, "summary=true")).doesNotContain("no solution");
    }

    @Test
    void csvLeavesEmptyTheCountsThatAGradeDoesNotHave() {
        assertThat(Grading.of(RECORDS, "output=csv", "keep=id")).isEqualTo("""
                source,line,grade,passed,open_cells,right_cells,wrong_cells,error,id
                in,1,correct,true,9,9,0,,b
                in,2,wrong,false,9,1,1,,a
                in,3,unfinished,false,9,2,0,,b
                in,4,no_answer,false,9,0,,15 cells; a 4x4 board has 16,a
                in,5,ungraded,false,,,,the puzzle has no solution,b
                """);
    }

    @Test
    void aCsvSummaryHasARowForEachGroupAndOneForAll() {
        assertThat(Grading.of(RECORDS, "output=csv", "summary=true", "by=id")).isEqualTo("""
                group,answers,correct,wrong,unfinished,no_answer,ungraded,open_cells,right_cells
                b,3,1,0,1,0,1,18,11
                a,2,0,1,0,1,0,18,1
                (all),5,1,1,1,1,1,36,12
                """);
    }

    @Test
    void jsonHasReportsOrSummariesButNotBoth() {
        assertThat(Grading.of(RECORDS, "output=json", "by=id")).hasLineCount(5).doesNotContain("summary");
        assertThat(Grading.of(RECORDS, "output=json", "by=id", "summary=true").lines())
                .map(summary -> summary.substring(0, summary.indexOf(",\"correct\"")))
                .containsExactly(
                        "{\"group\":\"b\",\"summary\":{\"answers\":3",
                        "{\"group\":\"a\",\"summary\":{\"answers\":2",
                        "{\"summary\":{\"answers\":5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "\"007\"", "null", "true", "[1,{\"a\":\"b\"}]", "12345678901234567890"})
    void aKeptFieldKeepsItsJsonType(String id) {
        assertThat(Grading.of(line(id, SOLUTION), "output=json", "keep=id")).contains("\"keep\":{\"id\":" + id + "}");
    }

    @Test
    void aKeptNumberKeepsItsDigits() {
        assertThat(Grading.of(line("1.50", SOLUTION), "output=csv", "keep=id")).endsWith(",1.50\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1+1", "-1+1", "@SUM(A1)"})
    void aKeptFormulaIsInertInCsv(String formula) {
        String record = line(quoted(formula), SOLUTION);

        assertThat(Grading.of(record, "output=csv", "keep=id")).endsWith(",'" + formula + "\n");
        assertThat(Grading.of(record, "output=csv", "by=id", "summary=true")).contains("\n'" + formula + ",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "csv", "json"})
    void controlCharactersOfAFieldOrAReplyNeverReachTheTerminal(String output) {
        String hostile = "red\033[31m\u009b\r";
        String records = line(quoted(hostile), hostile) + line("[" + quoted(hostile) + "]", hostile);

        for (String summary : new String[] {"summary=false", "summary=true"}) {
            assertThat(Grading.of(records, "output=" + output, "keep=id", "by=id", summary))
                    .contains("red\\u001")
                    .doesNotContain("\033", "\u009b", "\r");
        }
    }

    @Test
    void aBarInAGroupDoesNotSplitItsCellOfTheTable() {
        assertThat(Grading.of(line("\"a|b\"", SOLUTION).repeat(2), "by=id")).contains("\n| a\\|b |");
    }

    @Test
    void aThousandGroupsAreTheMost() {
        String thousand =
                IntStream.range(0, 1000).mapToObj(id -> line("" + id, SOLUTION)).collect(joining());

        assertThat(Grading.of(thousand, "output=json", "by=id", "summary=true")).hasLineCount(1001);
        assertThatThrownBy(() -> Grading.of(thousand + line("1000", SOLUTION), "by=id"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContainingAll("--by", "1000");
    }
}
