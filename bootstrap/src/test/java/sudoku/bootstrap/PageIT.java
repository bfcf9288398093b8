package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.TAB;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** What people do on the page. */
class PageIT extends PageFixture {
    private static final String TWO_SOLUTIONS = ".2.4.4.221434321";

    @Test
    void typingARepeatMarksItsCellsAndUnitsUntilItIsErased() {
        page.cell(2, 4).sendKeys("7", ARROW_RIGHT, "7");

        assertThat(page.marked("conflict")).containsExactly("r2c4", "r2c5");
        assertThat(page.bad("row")).containsExactly(2);
        assertThat(page.bad("column")).isEmpty();
        assertThat(page.bad("box")).containsExactly(2);
        assertThat(page.result()).contains("Fails: 2 conflicts", "Row 2 repeats 7 at r2c4 and r2c5.");

        page.press(BACK_SPACE);

        assertThat(page.result()).contains("Passes: valid");
        assertThat(page.marked("conflict")).isEmpty();
        assertThat(page.bad("box")).isEmpty();
    }

    @Test
    void aDigitReplacesTheValueAndOtherKeysLeaveIt() {
        page.cell(1, 1).sendKeys("12q", ARROW_RIGHT, "30", ARROW_RIGHT, "4 ");

        assertThat(page.board()).isEqualTo("2" + ".".repeat(80));
    }

    @Test
    void twoDigitsMakeOneValueOnALargeBoard() {
        page.find("#size [value='4x4']").click();
        page.cell(1, 16).sendKeys("16", ARROW_DOWN, "16", ARROW_DOWN, "17");

        assertThat(page.result()).contains("Column 16 repeats 16 at r1c16 and r2c16.");
        assertThat(page.cell(3, 16).getDomProperty("value")).isEqualTo("7");
    }

    @Test
    void arrowKeysMoveWithinTheBoardAndTabLeavesIt() {
        page.cell(1, 1).sendKeys(ARROW_UP, ARROW_LEFT, ARROW_DOWN, ARROW_DOWN, ARROW_RIGHT);
        assertThat(page.focused()).isEqualTo(page.cell(3, 2));

        page.press(END, ARROW_RIGHT, ARROW_LEFT, ARROW_UP);
        assertThat(page.focused()).isEqualTo(page.cell(2, 8));

        page.press(TAB);
        assertThat(page.focused().getTagName()).isEqualTo("button");
    }

    @Test
    void aScreenReaderGetsTheCellsTheirFaultsAndTheResult() {
        page.cell(1, 1).sendKeys("5", END, "5");

        assertThat(page.result()).contains("1 conflict");
        assertThat(page.focused().getAccessibleName()).isEqualTo("Row 1, column 9");
        assertThat(page.focused().getDomAttribute("aria-invalid")).isEqualTo("true");
        assertThat(page.focused().getDomAttribute("title")).isEqualTo("Row 1 repeats 5 at r1c1 and r1c9.");
        assertThat(page.find("[role=status]").getText()).contains("Fails");
        assertThat(page.read("""
                        return [...document.querySelectorAll("input, select, textarea")]
                          .filter((control) => !control.ariaLabel && !control.labels.length).length
                        """)).as("controls without a label").isEqualTo(0L);
    }

    @Test
    void aBoardPastedIntoTheGridFillsItAtItsOwnSize() {
        page.paste(page.cell(5, 5), "1 . | . 4\n. . | . .\n----+----\n. 3 | . .\n1 . | . 2\n");

        assertThat(page.board()).isEqualTo("1..4.....3..1..2");
        assertThat(page.bad("column")).containsExactly(1);
        assertThat(page.focused()).isEqualTo(page.cell(1, 1));
    }

    @Test
    void theLargestBoardCanBePastedIntoTheTextBox() {
        page.paste(page.find("#text"), "[" + "0,".repeat(623) + "25,25]");

        assertThat(page.marked("conflict")).containsExactly("r25c24", "r25c25");
        assertThat(page.bad("box")).containsExactly(25);
    }

    @Test
    void anUnusualBoxShapeIsKeptWhenTheGridIsEdited() {
        page.click("Unusual boxes");
        page.find("#box").sendKeys("4x2");
        page.paste(page.find("#text"), "8" + ".".repeat(63));
        assertThat(page.board()).hasSize(64);

        page.cell(4, 2).sendKeys("8");

        assertThat(page.result()).contains("Box 1 repeats 8 at r1c1 and r4c2.");
    }

    @Test
    void changedGivensAreShownUntilAnEditLeavesThePuzzleBehind() {
        page.paste(page.find("#text"), "4..............1,123434122143432.");

        assertThat(page.marked("changed")).containsExactly("r1c1", "r4c4");
        assertThat(page.result()).contains("The given 4 at r1c1 was changed to 1.", "The given 1 at r4c4 was erased.");

        page.cell(4, 4).sendKeys("1");

        assertThat(page.marked("changed")).isEmpty();
        assertThat(page.find("#text-unused").isDisplayed()).isTrue();
    }

    @Test
    void ambiguousCellsAreMarkedUntilAGivenSettlesThem() {
        page.paste(page.cell(1, 1), TWO_SOLUTIONS);
        page.click("Unique");

        assertThat(page.result()).contains("Fails: not unique", "several solutions");
        assertThat(page.marked("ambiguous")).containsExactly("r1c1", "r1c3", "r2c1", "r2c3");

        page.cell(1, 1).sendKeys("3");

        assertThat(page.result()).contains("Passes: unique", "exactly one solution");
        assertThat(page.marked("ambiguous")).isEmpty();
    }

    @Test
    void theDiagonalRuleAppliesOnlyWhenChosen() {
        page.cell(1, 9).sendKeys("4");
        page.cell(9, 1).sendKeys("4");
        assertThat(page.result()).contains("Passes");

        page.click("Diagonal rule");

        assertThat(page.result()).contains("Diagonal 2 repeats 4 at r1c9 and r9c1.");
        assertThat(page.bad("diagonal")).containsExactly(2);
    }

    @Test
    void everyExampleShowsWhatItsNameSays() {
        assertThat(page.read("""
                        const shown = {};
                        for (const button of document.querySelectorAll("#examples button")) {
                          button.click();
                          await new Promise((done) => new MutationObserver(done).observe(result, { attributes: true }));
                          shown[button.textContent] = document.getElementById("headline").textContent;
                        }
                        return shown;
                        """))
                .isEqualTo(Map.of(
                        "Conflicts", "Fails: 4 conflicts",
                        "Solved", "Passes: solved",
                        "One solution", "Passes: unique",
                        "Two solutions", "Fails: not unique",
                        "No solution", "Fails: not solvable",
                        "Changed givens", "Fails: 2 changed givens",
                        "Diagonal", "Fails: 1 conflict",
                        "16×16", "Fails: 1 conflict"));
    }

    @Test
    void aPhoneNeverScrollsThePageSideways() {
        String overflow = "return document.documentElement.scrollWidth - document.documentElement.clientWidth";
        page.browser()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 320, "height", 640, "deviceScaleFactor", 1, "mobile", true));
        try {
            page.click("Changed givens");
            assertThat(page.read("return document.documentElement.clientWidth")).isEqualTo(320L);
            assertThat(page.read(overflow)).isEqualTo(0L);

            page.find("#size [value='5x5']").click();
            assertThat(page.read(overflow)).isEqualTo(0L);
        } finally {
            page.browser().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
