package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.page.PageVariantTest.CAGED;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The pictures of a variant's clues and regions. */
class PageDrawingTest extends PageFixture {
    private static final String EVERY_KIND = """
            {"size": 4, "grid": [[{"givenPencilMarks": [1, 2]}, {}, {}, {}], ROW, ROW, ROW],
             "diagonal+": true, "diagonal-": true, "antiknight": true, "antiking": true, "disjointgroups": true,
             "nonconsecutive": true, "negative": ["xv", "ratio"],
             "killercage": [{PAIR, "value": "3"}, {PAIR}], "extraregion": [{PAIR}], "difference": [{PAIR}],
             "ratio": [{PAIR, "value": "3"}], "xv": [{PAIR, "value": "V"}],
             "rowindexer": [{PAIR}], "columnindexer": [{PAIR}], "boxindexer": [{PAIR}],
             "clone": [{PAIR, "cloneCells": ["R4C3", "R4C4"]}],
             "quadruple": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"], "values": [1, 2, 3]}],
             "odd": [{CELL}], "even": [{CELL}], "maximum": [{CELL}], "minimum": [{CELL}],
             "arrow": [{"cells": ["R2C1"], LINE}], "thermometer": [{LINE}], "slowthermometer": [{LINE}],
             "palindrome": [{LINE}], "betweenline": [{LINE}], "renban": [{LINE}], "whispers": [{LINE, "value": "2"}],
             "regionsumline": [{LINE}], "entropicline": [{LINE}], "modularline": [{LINE}], "lockout": [{LINE}],
             "zipperline": [{LINE}], "nabner": [{LINE}], "doublearrow": [{LINE}],
             "littlekillersum": [{"cell": "R5C5", "direction": "UL", "value": "10"}],
             "sandwichsum": [{"cell": "R0C1", "value": "0"}], "xsum": [{"cell": "R1C0", "value": "10"}],
             "skyscraper": [{"cell": "R2C5", "value": "2"}], "numberedroom": [{"cell": "R5C2", "value": "1"}]}""".replace("ROW", "[{}, {}, {}, {}]")
            .replace("PAIR", "\"cells\": [\"R1C1\", \"R1C2\"]")
            .replace("CELL", "\"cell\": \"R3C3\"")
            .replace("LINE", "\"lines\": [[\"R2C1\", \"R2C2\", \"R3C3\"]]");

    @Test
    void everyKindOfClueIsDrawnInsideTheFrameAndHasAPictureInTheLegend() {
        page.paste(EVERY_KIND);
        String inFrame = """
                ((drawn, frame) => drawn.width > 0 && drawn.left >= frame.left && drawn.right <= frame.right
                  && drawn.top >= frame.top && drawn.bottom <= frame.bottom
                )(element.getBoundingClientRect(), element.closest(".frame").getBoundingClientRect())""";

        List<String> drawn = page.each("#grid [data-rule]", "element.dataset.rule");
        assertThat(drawn.stream().distinct()).hasSize(36);
        assertThat(page.each("#grid [data-rule]", inFrame)).containsOnly("true");
        assertThat(page.each("#kinds svg", "element.getBBox().width > 0"))
                .hasSize(42)
                .containsOnly("true");
        assertThat(page.each("#kinds span", "element.lastChild.data")).allMatch(rule -> rule.endsWith("."));
    }

    @Test
    void aCageIsOneDashedLoopJustInsideItsCells() {
        page.paste(CAGED);

        assertThat(page.each("#grid [data-rule=killercage] .dashes", "element.getAttribute(`d`)"))
                .contains("M208,108L292,108L292,200L292,292L208,292L208,200Z");
    }

    @Test
    void clonesOfOneAreaShareOneLetter() {
        page.paste("""
                {"size": 4, "grid": [ROW, ROW, ROW, ROW], "clone": [
                 {"cells": ["R1C1"], "cloneCells": ["R2C3"]}, {"cells": ["R1C2"], "cloneCells": ["R2C4"]},
                 {"cells": ["R3C2"], "cloneCells": ["R4C4"]}, {"cells": ["R4C4"], "cloneCells": ["R1C1"]}]}""".replace("ROW", "[{}, {}, {}, {}]"));

        assertThat(page.each("#grid [data-rule=clone]", "element.textContent")).containsExactly("BB", "AA", "BB", "");
    }

    @Test
    void cluesWithoutAPlaceDoNotKeepTheOthersFromBeingDrawn() {
        page.paste("""
                {"size": 4, "grid": [ROW, ROW, ROW, ROW], "killercage": [{"cells": []}], "sandwichsum": [{}],
                 "whispers": [{"lines": [[]]}], "slowthermometer": [{"lines": [[]]}],
                 "littlekillersum": [{}, {"cell": "R5C5", "direction": "UL", "value": "10"}]}""".replace("ROW", "[{}, {}, {}, {}]"));

        assertThat(page.each("#grid [data-rule]:not(:empty)", "element.textContent"))
                .containsExactly("10");
        assertThat(page.text("headline")).isEqualTo("Not checked: unseen rules");
    }

    @Test
    void aPuzzleWithTooManyCluesToDrawIsRefused() {
        String odd = String.join(",", Collections.nCopies(1000, "{\"cell\": \"R1C1\"}"));

        page.paste(CAGED.replace("\"solution\"", "\"odd\": [" + odd + "], \"solution\""));

        assertThat(page.text("text-problem")).contains("at most 1000 clues");
        assertThat(page.board()).isEqualTo(EMPTY);
    }

    @Test
    void aNumberThatAllLinesShareIsInTheLegendAndOthersAreOnTheirLines() {
        String whispers = """
                {"size": 4, "grid": [ROW, ROW, ROW, ROW], "whispers": [
                 {"lines": [["R1C1", "R1C2"]], "value": "3"}, {"lines": [["R3C3", "R3C4"]], "value": "SECOND"}]}""".replace("ROW", "[{}, {}, {}, {}]");

        page.paste(whispers.replace("SECOND", "3"));
        assertThat(page.text("kinds")).endsWith("differ by at least 3.");
        assertThat(page.each("#grid [data-rule]", "element.textContent")).containsOnly("");

        page.paste(whispers.replace("SECOND", "2"));
        assertThat(page.text("kinds")).contains("the line's number");
        assertThat(page.each("#grid [data-rule]", "element.textContent")).containsExactly("3", "2");
    }

    @Test
    void aBrokenDiagonalIsMarkedAndTheOtherIsNot() {
        page.paste(CAGED.replace("\"ruleset\"", "\"diagonal+\": true, \"diagonal-\": true, \"successMessage\""));

        page.cell(4, 1).sendKeys("4");

        assertThat(page.each("#grid .broken", "element.dataset.rule")).containsExactly("diagonal+");
    }

    @Test
    void aCagesSumStandsClearOfAQuadruple() {
        page.paste("""
                {"size": 4, "grid": [ROW, ROW, ROW, ROW], "killercage": [{"cells": ["R2C2", "R2C3"], "value": "7"}],
                 "quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1]}]}""".replace("ROW", "[{}, {}, {}, {}]"));

        assertThat(page.read("""
                        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
                        return box("#grid .sum").left >= box("#grid .dot").right;
                        """)).isEqualTo(true);
    }

    @Test
    void aBrokenBetweenLineHasAnotherColourThanItsDigits() {
        page.paste("""
                {"size": 4, "grid": [[{"value": 1, "given": true}, {}, {"value": 3, "given": true}, {}], ROW, ROW, ROW],
                 "betweenline": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}""".replace("ROW", "[{}, {}, {}, {}]"));

        page.cell(1, 2).sendKeys("4");

        assertThat(page.each("#grid .broken .medium", "getComputedStyle(element).stroke"))
                .hasSize(1)
                .doesNotContainAnyElementsOf(page.each("#grid .violation input", "getComputedStyle(element).color"));
    }

    @Test
    void cellsInNoRegionHaveNoBordersBetweenThem() {
        page.paste("""
                {"size": 4, "grid": [[{}, {}, NO, NO], [{}, {}, NO, NO], [NO, NO, {}, {}], [NO, NO, {}, {}]]}""".replace("NO", "{\"region\": null}"));
        page.cell(3, 3).sendKeys("1");
        page.cell(4, 4).sendKeys("1");

        assertThat(page.read("""
                        const borders = document.querySelector("#grid .borders");
                        const points = [[2, 0.5], [2.5, 2], [4, 0.5], [3, 0.5], [2.5, 1], [0.5, 1]];
                        return points.map(([x, y]) => borders.isPointInStroke({ x, y }));
                        """)).isEqualTo(List.of(true, true, true, false, false, false));
        assertThat(page.bad("box")).containsExactly(2);
        assertThat(page.text("scope")).isEqualTo("Checked: rows, columns and the outlined regions.");
    }
}
