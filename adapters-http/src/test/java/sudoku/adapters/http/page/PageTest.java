package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.TAB;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The verdict, its marks and the rules that it follows. */
class PageTest extends PageFixture {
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
    void ambiguousCellsAreMarkedUntilAGivenSettlesThem() {
        page.paste(page.cell(1, 1), TWO_SOLUTIONS);
        page.click("Unique");

        assertThat(page.result()).contains("Fails: not unique", "several solutions", "cells that are not marked");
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

        assertThat(page.result())
                .contains(
                        "Diagonal 2 repeats 4 at r1c9 and r9c1.", "Checked: rows, columns, boxes and both diagonals.");
        assertThat(page.bad("diagonal")).containsExactly(2);
    }

    @Test
    void everyExampleShowsWhatItsNameSays() {
        assertThat(page.read("""
                        const shown = {};
                        for (const button of document.querySelectorAll("#examples button")) {
                          button.click();
                          while (document.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
                          shown[button.textContent] = document.getElementById("headline").textContent;
                        }
                        return shown;
                        """))
                .isEqualTo(Map.of(
                        "Conflicts",
                        "Fails: 4 conflicts",
                        "Game in progress",
                        "Passes: valid",
                        "Jigsaw",
                        "Passes: unique",
                        "Solved",
                        "Solved",
                        "One solution",
                        "Passes: unique",
                        "Two solutions",
                        "Fails: not unique",
                        "No solution",
                        "Fails: no solution",
                        "Changed givens",
                        "Fails: 2 changed givens",
                        "Diagonal",
                        "Fails: 1 conflict",
                        "16×16",
                        "Fails: 1 conflict"));
    }

    @Test
    void clearAndANewSizeBringBackThePlainRules() {
        page.open(link("v=1&box=3x2&diagonal=true&require=valid&board=" + "0".repeat(36)));
        page.click("Clear");
        assertThat(page.value("box")).isEqualTo("2x3");
        assertThat(page.result()).contains("Passes").doesNotContain("Checked:");

        page.click("Diagonal rule");
        page.choose("box", "jigsaw");
        page.choose("size", "4");
        assertThat(page.result()).contains("Passes").doesNotContain("Checked:");
    }

    @Test
    void aFinishedBoardIsCalledSolved() {
        page.paste(".234341221434321");
        assertThat(page.text("headline")).isEqualTo("Passes: valid");

        page.cell(1, 1).sendKeys("1");

        assertThat(page.text("headline")).isEqualTo("Solved");
    }

    @Test
    void anotherBoxShapeAppliesToATypedBoardAndKeepsItsEntries() {
        page.choose("size", "8");
        page.cell(1, 1).sendKeys("8");
        page.cell(4, 2).sendKeys("8");
        assertThat(page.result()).contains("Passes");

        page.choose("box", "4x2");

        assertThat(page.result())
                .contains("Box 1 repeats 8 at r1c1 and r4c2.", "Checked: rows, columns and 4×2 boxes.");
    }

    @Test
    void jigsawRegionsReplaceTheBoxesAndAreDrawnWithTheirBorders() {
        page.paste("....1....1......");
        page.choose("box", "jigsaw");
        assertThat(page.value("regions")).isEqualTo("AABB\nAABB\nCCDD\nCCDD");
        assertThat(page.result()).contains("Passes");

        page.paste(page.find("#regions"), "7 7 7 12\n3 7 12 12\n3 3 4 12\n3 4 4 4");

        assertThat(page.result())
                .contains("Box 3 repeats 1 at r2c1 and r3c2.", "Checked: rows, columns and jigsaw regions.");
        assertThat(page.bad("box")).containsExactly(3);
        assertThat(page.read("""
                        const borders = document.querySelector("#grid .borders");
                        const after = (row, column) => borders.isPointInStroke({ x: column, y: row - 0.5 }) ? "|" : " ";
                        return [1, 2, 3, 4].map((row) => [1, 2, 3].map((column) => after(row, column)).join(""));
                        """)).isEqualTo(List.of("  |", "|| ", " ||", "|  "));
    }

    @Test
    void regionsThatDoNotFitAreToldAndKeptForMending() {
        page.choose("size", "4");
        page.choose("box", "jigsaw");
        page.paste(page.find("#regions"), "aaab cabb ccdb cdd");
        page.cell(1, 1).sendKeys("1");
        assertThat(page.text("regions-problem")).contains("needs 16 labels, and this has 15");
        assertThat(page.result()).contains("Not checked", "unfinished");

        page.find("#regions").sendKeys("a");
        assertThat(page.text("regions-problem")).isEmpty();
        assertThat(page.result()).contains("Not checked");

        page.press(BACK_SPACE, "d");
        assertThat(page.result()).contains("Passes");
    }
}
