package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.BACK_SPACE;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A puzzle, its entries and their grading. */
class PagePuzzleTest extends PageFixture {
    @Test
    void lockingMakesGivensThatLookDifferentAndCannotBeChanged() {
        page.paste("1..4............");
        page.click("Lock as puzzle");

        page.cell(1, 2).sendKeys("2");
        page.cell(1, 1).click();
        page.press("3", BACK_SPACE);

        assertThat(page.board()).startsWith("12.4");
        assertThat(page.marked("given")).containsExactly("r1c1", "r1c4");
        assertThat(page.cell(1, 1).getDomProperty("readOnly")).isEqualTo("true");
        assertThat(page.cell(1, 1).getCssValue("font-weight"))
                .isNotEqualTo(page.cell(1, 2).getCssValue("font-weight"));

        page.click("Clear entries");
        assertThat(page.board()).startsWith("1..4");

        page.click("Unlock puzzle");
        page.cell(1, 1).sendKeys("3");
        assertThat(page.board()).startsWith("3..4");
    }

    @Test
    void aPastedPuzzleStaysWhileItsAnswerIsEdited() {
        page.paste("answer,puzzle\n123434122143432.,42.............1");
        assertThat(page.marked("given")).containsExactly("r1c2");

        page.cell(1, 1).sendKeys("1");
        page.cell(2, 1).sendKeys("3");
        assertThat(page.result()).contains("The given 4 at r1c1 was changed to 1.", "The given 1 at r4c4 was erased.");

        page.cell(4, 4).sendKeys("1");
        assertThat(page.text("headline")).isEqualTo("Fails: 1 changed given");
        assertThat(page.marked("changed")).containsExactly("r1c1");
    }

    @Test
    void checkingProgressMarksTheWrongEntriesUntilEachIsChanged() {
        page.paste(PUZZLE);
        page.click("Lock as puzzle");
        page.cell(1, 3).sendKeys("2");
        page.cell(2, 1).sendKeys("3");
        page.cell(3, 4).sendKeys("1");
        assertThat(page.result()).contains("Passes: valid", "An entry may still be wrong");

        page.click("Check my progress");
        assertThat(page.result()).contains("2 wrong entries", "The entry at r1c3 is wrong.");
        assertThat(page.marked("wrong")).containsExactly("r1c3", "r3c4");

        page.reload();
        assertThat(page.text("headline")).isEqualTo("2 wrong entries");

        page.cell(3, 4).sendKeys("3");
        assertThat(page.marked("wrong")).containsExactly("r1c3");

        page.cell(1, 3).sendKeys("3");
        page.click("Check my progress");
        assertThat(page.result()).contains("On track", "7 cells to go");

        page.paste(PUZZLE + ",1234341221434321");
        page.click("Check my progress");
        assertThat(page.text("headline")).isEqualTo("Solved");
    }

    @Test
    void aWrongEntryIsMarkedOnlyUnderThePuzzleAndRulesThatItWasGradedBy() {
        gradeAnswered(200, """
                {"grade":"wrong","board":[],"wrong_cells":[{"row":1,"column":3}]}""");
        assertThat(page.cell(1, 3).getDomAttribute("title")).isEqualTo("The entry at r1c3 is wrong.");

        page.cell(2, 1).sendKeys("3");
        assertThat(page.marked("wrong")).containsExactly("r1c3");

        page.click("Diagonal rule");
        assertThat(page.marked("wrong")).isEmpty();
    }

    @Test
    void aWrongBoardWithNoCellToBlameIsADeadEnd() {
        gradeAnswered(200, "{\"grade\":\"wrong\",\"board\":[]}");

        assertThat(page.result()).contains("Dead end");

        page.cell(2, 1).sendKeys("3");
        assertThat(page.result()).contains("Dead end");

        page.cell(1, 3).sendKeys("3");
        assertThat(page.result()).contains("Passes: valid");
    }

    @Test
    void progressThatCannotBeCheckedSaysWhyAlsoAfterTheNextEntry() {
        page.click("Check my progress");
        assertThat(page.text("notice")).contains("Lock the givens");

        gradeAnswered(400, "{\"detail\":\"line 1: the search reached its limit\"}");
        page.cell(2, 1).sendKeys("3");
        assertThat(page.result())
                .contains("Progress not checked", "The search reached its limit.")
                .doesNotContain("Line 1");
    }

    @Test
    void aSearchThatReachesItsLimitAfterTheStatusWasSentIsNoPass() {
        gradeAnswered(200, "  {\"grade\":\"ungraded\",\"board\":[],\"error\":\"the search reached its limit\"}");

        assertThat(page.result()).contains("Progress not checked", "The search reached its limit.");
    }

    @Test
    void aProgressCheckOutlivesEntriesMadeWhileTheServerIsAway() {
        page.paste(PUZZLE + "," + PUZZLE);
        page.stopTheClock();
        site.goAway();
        page.click("Check my progress");
        page.cell(1, 3).sendKeys("2");
        assertThat(page.text("headline")).isEqualTo("Progress not checked");

        site.recover();
        page.pass(Duration.ofSeconds(2));
        page.await("!document.querySelector('#result.problem')");

        assertThat(page.text("headline")).isEqualTo("1 wrong entry");
    }

    @Test
    void lockingGivensThatHaveNoSolutionIsToldAtOnceAndUntilTheyChange() {
        page.paste("12.....3..4.....");
        assertThat(page.text("headline")).isEqualTo("Passes: valid");

        page.click("Lock as puzzle");
        assertThat(page.text("headline")).isEqualTo("The puzzle has no solution");
        assertThat(page.marked("clash")).containsExactly("r1c1", "r1c2", "r2c4");

        page.cell(4, 4).sendKeys("1");
        assertThat(page.text("headline")).isEqualTo("The puzzle has no solution");
    }

    @Test
    void aWrongEntryIsNotBlamedOnThePuzzleNorThePuzzleOnAnEntry() {
        page.click("Unique");
        page.paste(PUZZLE + ",1.2" + PUZZLE.substring(3));
        assertThat(page.result()).contains("your entries leave no solution", "The puzzle itself can be solved.");
        assertThat(page.marked("clash")).contains("r1c3");

        page.paste("1...............,12..............");
        assertThat(page.text("headline")).isEqualTo("Fails: the puzzle is not unique");

        page.paste("12.....3..4.....,12.....3..4.4...");
        assertThat(page.result()).contains("The puzzle has no solution", "Your entries are not to blame.");
        assertThat(page.marked("clash")).isNotEmpty().doesNotContain("r4c1");
    }

    @Test
    void anAnswerThatLackedAGivenIsSolvedOnceItHasIt() {
        page.paste(PUZZLE + ",.234341221434321");
        page.click("Check my progress");
        assertThat(page.text("headline")).isEqualTo("Fails: 1 changed given");

        page.cell(1, 1).sendKeys("1");

        assertThat(page.text("headline")).isEqualTo("Solved");
    }

    @Test
    void minimalMarksEachGivenThatThePuzzleCanDoWithout() {
        page.paste("1234341221434321");
        page.click("Minimal");
        assertThat(page.text("headline")).isEqualTo("Fails: not minimal");
        assertThat(page.marked("spare")).hasSize(16);

        page.paste("1.....2..3.....4");
        assertThat(page.result()).contains("Passes: minimal", "Nothing can be left out.");
        assertThat(page.marked("spare")).isEmpty();
    }

    @Test
    void entriesStayEntriesWhileTheGivensAreUnlockedAndMended() {
        page.paste("1...............,12..............");

        page.click("Unlock puzzle");
        page.cell(1, 1).sendKeys("3");
        page.cell(4, 4).sendKeys("4");
        page.click("Lock as puzzle");

        assertThat(page.board()).isEqualTo("32.............4");
        assertThat(page.marked("given")).containsExactly("r1c1", "r4c4");
        assertThat(page.marked("entry")).containsExactly("r1c2");
    }

    private static void gradeAnswered(int status, String json) {
        site.answer("/grade", status, json);
        page.paste(PUZZLE + ",1.2" + PUZZLE.substring(3));
        page.click("Check my progress");
    }
}
