package sudoku.adapters.format.request;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.cage;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.link;
import static sudoku.adapters.format.internal.documents.Samples.solution;
import static sudoku.adapters.format.request.Checking.rows;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Origin;
import sudoku.application.BoardCase;
import sudoku.application.RefusedException;
import sudoku.application.Source;

/** Which board of an f-puzzles input is judged, and under which rules. */
class VariantInputTest {
    private static final String KEPT = document(cage(3) + "," + solution(SOLVED));
    private static final String BROKEN = document(cage(4) + "," + solution(SOLVED));
    private static final String DRAWN = document("'circle':[{'cells':['R1C1']}]," + solution(SOLVED));

    private static String emptyGrid(int size, String keys) {
        String row = "[" + String.join(",", Collections.nCopies(size, "{}")) + "]";
        String grid = String.join(",", Collections.nCopies(size, row));
        return "{'size':%s,'grid':[%s]%s}".formatted(size, grid, keys).replace('\'', '"');
    }

    @Test
    void eachLineHasItsOwnSizeAndRulesOrItsOwnFault() {
        String offGrid = document("'odd':[{'cell':'R5C1'}]");
        String list = String.join(
                "\n",
                link(KEPT),
                link(KEPT).substring(0, 70),
                link(emptyGrid(7, "")),
                "https://sudokupad.app/pinwheel",
                link(offGrid),
                link(BROKEN));

        assertThat(rows(list))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("1,solved,true,4,"),
                        row -> assertThat(row).startsWith("2,unreadable").contains("cut short"),
                        row -> assertThat(row).startsWith("3,incomplete,true,7,"),
                        row -> assertThat(row).startsWith("4,unreadable").contains("short link"),
                        row -> assertThat(row).startsWith("5,unreadable").contains("odd 1: R5C1 is off the 4x4 grid"),
                        row -> assertThat(row).startsWith("6,invalid,false,4,"));
    }

    @Test
    void cluesThatCannotBePreparedCostNoOtherPuzzleItsReport() {
        String tooMany = document("'extraregion':[{'cells':['R1C1','R1C2','R1C3','R1C4','R2C1']}]");

        assertThat(rows(tooMany + "\n" + KEPT))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("1,unreadable").contains("5 cells that must differ"),
                        row -> assertThat(row).startsWith("2,solved,true"));
    }

    @Test
    void aStoredSolutionMustKeepTheGivens() {
        assertThat(rows(document(solution(SOLVED), Map.of(0, "'value':2,'given':true"))))
                .singleElement()
                .asString()
                .contains("solved,false", "the given 2 at r1c1 was changed to 1");
    }

    @Test
    void withoutASolutionTheBoardIsAllTheValuesOfTheGrid() {
        String played = document(cage(3), Map.of(0, "'value':1,'given':true", 1, "'value':3"));

        assertThat(rows(played)).singleElement().asString().contains("invalid", "sums to 4, not 3");
    }

    @Test
    void aPuzzleGivesItsAnswersItsGivensAndRulesButNotItsEntries() {
        String puzzle = "puzzle=" + link(document(cage(3), Map.of(15, "'value':1,'given':true", 14, "'value':4")));

        assertThat(rows(SOLVED + "\n1324241331424231\n2143432112343412", puzzle))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("1,solved,true"),
                        row -> assertThat(row).startsWith("2,invalid").contains("sums to 4, not 3"),
                        row -> assertThat(row).startsWith("3,solved,false").contains("the given 1 at r4c4"));
    }

    @Test
    void aListOfPuzzlesIsAnsweredInOrderPastADamagedOne() {
        String puzzles = "puzzle=" + String.join("\n", link(BROKEN), link(KEPT).substring(0, 70), link(KEPT));

        assertThat(rows((SOLVED + "\n").repeat(3), puzzles))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("1,invalid"),
                        row -> assertThat(row).startsWith("2,unreadable").contains("its puzzle on line 2"),
                        row -> assertThat(row).startsWith("3,solved,true"));
    }

    @Test
    void anAnswerNeedsNoBoxOptionForThePuzzlesUnusualSize() {
        assertThat(rows("12345\n23451\n34512\n45123\n51234", "puzzle=" + emptyGrid(5, "")))
                .containsExactly("1,solved,true,5,,,25");
    }

    @Test
    void theCluesOfAnAnswerAreNeverDroppedForThoseOfItsPuzzle() {
        assertThat(rows(BROKEN, "puzzle=1...............").get(0)).startsWith("1,invalid");
        assertThat(rows(BROKEN, "puzzle=" + KEPT).get(0)).contains("its clues are not those of its puzzle");
        assertThat(rows(KEPT, "puzzle=" + KEPT).get(0)).startsWith("1,solved,true");
    }

    @Test
    void theSearchHoldsToTheClues() {
        assertThat(rows(document(cage(3)) + "\n" + document(cage(8)), "require=solvable"))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("1,incomplete,true"),
                        row -> assertThat(row).contains(",false,4,none,"));
    }

    @Test
    void theDiagonalsAreAddedToTheClues() {
        assertThat(rows(BROKEN, "diagonal=true").get(0)).contains("diagonal 1 repeats", "killer cage");
    }

    @ParameterizedTest
    @CsvSource({
        "box=2x2, --box cannot apply",
        "regions=AAABCABBCCDBCDDD, --regions cannot apply",
        "field=grid, no field to choose",
        "keep=id, 'only title, author and ruleset'",
        "format=grids, --format names grids"
    })
    void anOptionThatCannotApplyIsRefused(String option, String cause) {
        assertThatThrownBy(() -> Checking.of(KEPT, option))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aSignOfAnUnseenRuleIsRefusedUnlessItIsAllowed() {
        assertThat(rows(DRAWN).get(0)).contains("unreadable", "'circle'", "use --allow-unchecked");
        assertThat(rows(SOLVED, "puzzle=" + DRAWN).get(0)).contains("unreadable", "--allow-unchecked");
        assertThat(rows(DRAWN, "allow-unchecked=true").get(0)).startsWith("1,solved,true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n  "})
    void aDocumentInsideAJsonStringGivesItsAnswerItsRules(String indent) {
        String puzzle = Grading.quoted(BROKEN.replace("[", "[" + indent));

        assertThat(rows("{\"puzzle\":" + puzzle + ",\"answer\":\"" + SOLVED + "\"}"))
                .singleElement()
                .asString()
                .contains("invalid", "sums to 3, not 4");
    }

    @Test
    void gradingFindsTheCellsThatOnlyAClueMakesWrong() {
        assertThat(Grading.of("4...............", "puzzle=" + link(document(cage(3))), "output=json"))
                .contains("\"grade\":\"wrong\"", "\"wrong_cells\":[{\"row\":1,\"column\":1}]");
    }

    @Test
    void aPlayersEntriesAreGradedAndNotTheSolutionBesideThem() {
        assertThat(Grading.grades(document(cage(3) + "," + solution(SOLVED), Map.of(0, "'value':4"))))
                .containsExactly("wrong");
    }

    @Test
    void aPuzzleThatIsHandedBackUnplayedIsNotGradedByItsStoredSolution() {
        assertThat(Grading.of(link(KEPT), "puzzle=" + link(KEPT))).contains("in:1: unfinished");
        assertThat(Grading.grades(link(KEPT))).containsExactly("unfinished");
    }

    @Test
    void aStoredSolutionDoesNotPassForAMissingAnswerBesideItsLink() {
        String record = "{\"puzzle\":\"" + link(KEPT) + "\",\"answer\":null}";

        assertThat(rows(record).get(0)).contains("unreadable", "the board is missing");
        assertThat(Grading.grades(record + "\n" + link(KEPT) + ",I give up")).containsExactly("no_answer", "ungraded");
        assertThat(rows(link(KEPT) + ",Dawn").get(0)).startsWith("1,solved,true");
    }

    @Test
    void aLongListComesInSmallBatchesForTheCoresToShare() {
        CheckRequest request = new CheckRequest(Map.of(), List.of());
        try (Inputs<BoardCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            Source<BoardCase<Origin>> source =
                    requireNonNull(inputs.open("in", Grading.stream((link(KEPT) + "\n").repeat(100)))
                            .next());

            assertThat(requireNonNull(source.next()).read()).hasSizeBetween(1, 16);
        }
    }

    @Test
    void aLinkIsAnOperandAndAFileOfLinksIsNot() {
        CheckRequest request = new CheckRequest(Map.of(), List.of());

        assertThat(List.of(link(KEPT), link(KEPT).substring(0, 50), "sudokupad.app/pinwheel"))
                .allMatch(request::looksLikeBoard);
        assertThat(List.of("links.txt", "f-puzzles.com/links.txt", "my/links")).noneMatch(request::looksLikeBoard);
    }
}
