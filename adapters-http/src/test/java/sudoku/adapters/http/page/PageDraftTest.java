package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.page.PageVariantTest.CAGED;

import org.junit.jupiter.api.Test;

/** A setter tests the drafts of a variant. */
class PageDraftTest extends PageFixture {
    /** Its clues are the cages that are filled in. */
    private static final String DRAFT = """
            {"size": 4, "grid": [ROW, ROW, ROW, ROW], "killercage": [%s]}""".replace("ROW", "[{}, {}, {}, {}]");

    /** A 4×4 grid with boxes, a 4 at r1c4, and a cage of 3 at r1c1 and r1c2. */
    private static final String SUDOKUMAKER_LINK = "https://sudokumaker.app/?puzzle="
            + "N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOcMnhAWTgATTnSzN%2BAFjoBjFGzboCAbWABfGhq"
            + "2bQANzhtG0ugHNMelHnwIox3Q51PtLx6%2BfqAunNzpbcTBwEZXw1EAQAT3p%2BSl1wqP4iOigUc19VShpMpKTM7JokgCYaYoBmG"
            + "nLisorPOMjoglLKJJBZOFMUELD5RS7s7xADI35SrzH1IA";

    @Test
    void theRequirementOutlastsThePasteOfADraftNewOrOld() {
        String ambiguous = DRAFT.formatted(cage("R1C1", "R1C2", 3));
        page.paste(ambiguous);
        page.paste(CAGED);
        page.click("Unique");

        page.paste(DRAFT.formatted(cage("R1C1", "R1C2", 4)));
        assertThat(page.text("headline")).isEqualTo("Fails: the puzzle is not unique");

        page.paste(ambiguous);
        assertThat(page.text("headline")).isEqualTo("Fails: the puzzle is not unique");
    }

    @Test
    void aStoredSolutionThatBreaksAClueFailsWithoutShowingItsValues() {
        page.paste(CAGED.replace("[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]", "[2,1,3,4,3,4,1,2,1,2,4,3,4,3,2,1]"));

        assertThat(page.text("headline")).isEqualTo("Fails: wrong stored solution");
        assertThat(page.text("faults")).isEqualTo("The stored solution breaks the thermometer at r1c1–r1c3.");

        page.cell(1, 1).sendKeys("1");
        assertThat(page.tone()).isEqualTo("problem");
    }

    @Test
    void noSolutionMarksTheCluesThatCannotHoldTogether() {
        page.click("Solvable");

        page.paste(DRAFT.formatted(
                String.join(",", cage("R1C1", "R1C2", 3), cage("R4C1", "R4C2", 5), cage("R1C3", "R1C4", 4))));

        assertThat(page.result())
                .contains("The puzzle has no solution", "Each killer cage at r1c1–r1c2 and r1c3–r1c4.");
        assertThat(page.each("#grid .broken", "element.textContent")).containsExactly("3", "4");
    }

    @Test
    void minimalMarksTheCluesThatAreRedundant() {
        page.click("Minimal");

        page.paste(CAGED);

        assertThat(page.result()).contains("Fails: the puzzle is not minimal", "killer cage at r4c3–r4c4");
        assertThat(page.each("#grid .needless", "element.dataset.rule + element.dataset.index"))
                .contains("killercage1");
    }

    @Test
    void aSudokuMakerLinkOpensAndIsChecked() {
        page.paste(SUDOKUMAKER_LINK);
        assertThat(page.board()).isEqualTo("...4" + ".".repeat(12));

        page.cell(1, 1).sendKeys("3");

        assertThat(page.each("#grid .broken", "element.dataset.rule")).containsExactly("killercage");
    }

    private static String cage(String one, String other, int sum) {
        return "{\"cells\": [\"%s\", \"%s\"], \"value\": \"%d\"}".formatted(one, other, sum);
    }
}
