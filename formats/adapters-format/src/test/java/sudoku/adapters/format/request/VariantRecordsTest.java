package sudoku.adapters.format.request;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.cage;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.link;
import static sudoku.adapters.format.internal.documents.Samples.maker;
import static sudoku.adapters.format.internal.documents.Samples.makerLink;
import static sudoku.adapters.format.request.Grading.line;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records whose puzzles have rules of their own: in a document, or in a benchmark's prose. */
class VariantRecordsTest {
    /** It keeps the rules of Sudoku, but not a cage of 3 over the first two cells. */
    private static final String OTHER = "1324241331424231";

    private static final String SIX = "123456456123231564564231312645645312";
    private static final String HEADER = "puzzle_id,url,rules,initial_board,solution,visual_elements";
    private static final String SMALL =
            "s,https://sudokupad.app/small,The first two add up to 3,%s,%s,[]".formatted(".".repeat(16), SOLVED);
    private static final String LARGE = "l,,Digits rise along the line,%s,%s,[1]".formatted(".".repeat(36), SIX);

    private static List<String> grades(String input, String... options) {
        return Grading.of(input, options)
                .lines()
                .map(report -> report.replaceAll(".*?\"grade\":\"(\\w+)\".*", "$1")
                        + (report.contains("\"judged_by\":\"stored_solution\"") ? " by the key" : ""))
                .toList();
    }

    @Test
    void eachRecordIsGradedByTheRulesOfItsOwnPuzzle() {
        String records = line("1", link(document(cage(3))), SOLVED)
                + line("2", link(document(cage(3))), OTHER)
                + "{\"puzzle\":" + document(cage(4)) + ",\"response\":\"" + OTHER + "\"}\n"
                + line("4", makerLink(maker("{'type':1}")), OTHER)
                + line("5", ".".repeat(36), SIX)
                + line("6", "https://sudokupad.app/small", SOLVED);

        assertThat(grades(records, "output=json"))
                .containsExactly("correct", "wrong", "correct", "correct", "correct", "ungraded");
    }

    @Test
    void toCheckARecordMayHaveADocumentOfAnySize() {
        String row = "[{},{},{},{},{}]";
        String five = link("{'size':5,'grid':[%s]}"
                .formatted(String.join(",", row, row, row, row, row))
                .replace('\'', '"'));
        String table = "puzzle,board\n" + five + ",1234523451345124512351234\n" + link(document(cage(3))) + "," + OTHER;

        assertThat(Checking.rows(table))
                .satisfiesExactly(
                        report -> assertThat(report).startsWith("2,solved,true,5,"),
                        report -> assertThat(report).startsWith("3,invalid,false,4,"));
        assertThat(Checking.rows("{\"puzzle\":\"" + five + "\"}"))
                .singleElement()
                .asString()
                .startsWith("1,incomplete,true,5,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"answer", "solution"})
    void thePuzzlesOwnSolutionWinsOverAFieldBesideTheReply(String name) {
        String replies = "response," + name + "\n" + OTHER + "," + OTHER + "\n" + SOLVED + "," + OTHER;

        assertThat(grades(replies, "output=json", "field=response", "puzzle=" + HEADER + "\n" + SMALL))
                .containsExactly("wrong by the key", "correct by the key");
    }

    @Test
    void aBenchmarksRecordsAreGradedByTheirSolutionsWithNoOption() {
        String table =
                String.join("\n", HEADER + ",response", SMALL + "," + OTHER, LARGE + "," + SIX, SMALL + "," + SOLVED);

        assertThat(grades(table, "output=json"))
                .containsExactly("wrong by the key", "correct by the key", "correct by the key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"join=puzzle_id", "output=json"})
    void soTheyAreWhenTheRepliesComeApart(String option) {
        String puzzles = "puzzle=" + String.join("\n", HEADER, SMALL, LARGE);

        assertThat(grades("puzzle_id,response\ns," + OTHER + "\nl," + SIX, puzzles, "output=json", option))
                .containsExactly("wrong by the key", "correct by the key");
    }

    @Test
    void thePuzzlesOfAnotherInputMayBeLinksInRecords() {
        String puzzles = "puzzle=id,puzzle\na," + link(document(cage(3))) + "\nb," + link(document(cage(4)));

        assertThat(grades("id,response\nb," + OTHER + "\na," + OTHER, puzzles, "join=id", "output=json"))
                .containsExactly("correct", "wrong");
    }

    @Test
    void toCheckThoseMayBeOfSeveralSizes() {
        String puzzles = "puzzle=id,puzzle\na," + link(document(cage(3))) + "\nb," + ".".repeat(36);

        assertThat(Checking.rows("id,answer\nb," + SIX + "\na," + SOLVED, puzzles, "join=id"))
                .satisfiesExactly(
                        report -> assertThat(report).startsWith("2,solved,true,6,"),
                        report -> assertThat(report).startsWith("3,solved,true,4,"));
    }

    @Test
    void aRecordsRegionsAreNoOtherRuleIfTheOptionGivesThem() {
        String record = "{\"board\":\"" + SOLVED + "\",\"regions\":\"AABBAABBCCDDCCDD\"}";

        assertThat(Checking.rows(record).get(0)).startsWith("1,unreadable");
        assertThat(Checking.rows(record, "regions=AABBAABBCCDDCCDD").get(0)).startsWith("1,solved");
    }
}
