package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Puzzles in the f-puzzles format. */
class PageVariantTest extends PageFixture {
    /** Its one solution is 1234 3412 2143 4321, which the document stores. Without the clues it has several. */
    private static final String CAGED = """
            {"size": 4, "title": "<i>Caged</i>", "author": "<b>Us</b>", "ruleset": "<img src=x> Sums.",
             "grid": [[{}, {}, {}, {"value": 4, "given": true}], [{}, {}, {}, {}],
                      [{}, {}, {}, {}], [{}, {"value": 3, "given": true}, {}, {}]],
             "killercage": [{"cells": ["R4C3", "R4C4"], "value": "3"}, {"cells": ["R2C3", "R3C3"], "value": "5"}],
             "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}, {"lines": [["R4C4", "R4C3"]]}],
             "solution": [1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}""";

    private static final String CAGED_LINK = "https://www.f-puzzles.com/?load="
            + "N4IgzglgXgpiBcAWANCALhNAbO8QB4IA+AYQEMBzGAE3wHpiRUyBXNACwHsAnBAgIyIBVMPUFMQ3FjjAw0fQgFsKAAjDcAxgF4AH"
            + "kRUBlForAA6CRW4RqCANq3gAX2ROXz0ADcyWFrhQgKCA8YADsENCkYRwBdZAd3BLdY+LdUp2TXT29fBABmVEDgsPgI30T02JAAaw"
            + "gsHE1KXAcQDRg6sDsQACVEElyJHpJEEEqvH1wQfvcWtqwO+FtugCY+gdzV0eyJgFYQGNQOGG5FTkU5I7tQLAgQmHn7boBGEkeB56"
            + "W3jejp69v7xcGw1Qg360W+lTAnB8GE4xVsj2QS2Q+RQKOQCKRSIRqOQOKx3yAA==";

    private static final String GIVENS = "...4.........3..";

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
    void aPastedLinkShowsItsGivensItsWordsAsTextAndItsRules() {
        page.paste(CAGED_LINK);

        assertThat(page.board()).isEqualTo(GIVENS);
        assertThat(page.cell(1, 4).getDomProperty("readOnly")).isEqualTo("true");
        assertThat(page.text("variant")).contains("<i>Caged</i>", "by <b>Us</b>", "<img src=x> Sums.");
        assertThat(page.text("playing")).isEqualTo("<i>Caged</i> by <b>Us</b>");
        assertThat(page.boards()).containsExactly("<i>Caged</i>");
        assertThat(page.each("#kinds li", "element.lastChild.data"))
                .containsExactlyInAnyOrder("killer cage", "thermometer");
        assertThat(page.each("#clue-list li", "element.textContent")).contains("Killer cage 5 at r2c3 and r3c3.");
        assertThat(page.text("scope")).contains("killer cage", "thermometer");
        assertThat(page.each("#lock, #rules", "element.hidden")).containsOnly("true");
    }

    @Test
    void aBrokenClueIsMarkedAndPutInWordsUntilItIsMended() {
        page.paste(CAGED);
        page.cell(2, 3).sendKeys("1");
        page.cell(3, 3).sendKeys("2");

        assertThat(page.result()).contains("Fails: 1 broken clue", "Killer cage at r2c3 r3c3 sums to 3, not 5");
        assertThat(page.marked("violation")).containsExactly("r2c3", "r3c3");
        assertThat(page.each("#grid .broken", "element.dataset.rule + element.textContent"))
                .containsExactly("killercage5");

        page.press("4");
        assertThat(page.text("headline")).isEqualTo("Passes: valid");
        assertThat(page.each("#grid .broken, #grid .violation", "element.tagName"))
                .isEmpty();
    }

    @Test
    void aBrokenDiagonalIsMarkedAndTheOtherIsNot() {
        page.paste(CAGED.replace("\"solution\"", "\"diagonal+\": true, \"diagonal-\": true, \"solution\""));

        page.cell(4, 1).sendKeys("4");

        assertThat(page.each("#grid .broken", "element.dataset.rule")).containsExactly("diagonal+");
    }

    @Test
    void uniquenessAndProgressHoldUnderTheClues() {
        page.paste(CAGED);
        page.click("Unique");
        assertThat(page.text("headline")).isEqualTo("Passes: unique");

        page.cell(2, 1).sendKeys("2");
        page.click("Check my progress");
        assertThat(page.marked("wrong")).containsExactly("r2c1");

        page.paste(GIVENS);
        assertThat(page.text("headline")).isEqualTo("Fails: not unique");
        assertThat(page.each("#grid [data-rule]", "element.tagName")).isEmpty();
    }

    @Test
    void aVariantOutlivesAReloadAndALinkAndNeitherShowsItsSolution() {
        page.paste(page.find("#text"), CAGED);
        assertThat(page.value("text")).isEmpty();
        page.cell(1, 1).sendKeys("3");
        URI link = page.copyLink();
        assertThat(URLDecoder.decode(link.toString(), UTF_8)).doesNotContain("1,2,3,4", "12343412");

        page.reload();
        assertThat(page.result()).contains("Thermometer at");

        page.click("Clear entries");
        assertThat(page.board()).isEqualTo(GIVENS);

        page.read("localStorage.clear()");
        page.reload();
        page.open(link);
        assertThat(page.board()).isEqualTo("3" + GIVENS.substring(1));
        assertThat(page.each("#grid .broken", "element.dataset.rule")).containsExactly("thermometer");
    }

    @Test
    void unseenRulesAreToldBeforeAnyVerdictAndWithEachOne() {
        page.paste(CAGED.replace("\"solution\"", "\"fortune\": true, \"solution\""));
        assertThat(page.result())
                .contains("Not checked", "It has the unknown key 'fortune'")
                .doesNotContain("Passes");

        page.click("Go on without them");
        assertThat(page.result()).contains("Passes: valid, by the known rules only", "fortune");

        page.cell(1, 1).sendKeys("1");
        page.click("Check my progress");
        assertThat(page.result()).contains("On track, by the known rules only", "fortune");
        assertThat(page.find("#result").getDomAttribute("class")).isEqualTo("problem");
    }

    @Test
    void aVariantsOwnRegionsAreDrawnAndItsProseIsSuspectedOfMoreRules() {
        page.paste("""
                {"size": 4, "ruleset": "And one more.", "grid": [[{}, {}, {"region": 0}, {}],
                 [{}, {"region": 1}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]}""");
        page.click("Unique");

        assertThat(page.result()).contains("jigsaw regions", "only in the setter's text");
        assertThat(page.read("return document.querySelector('#grid .borders').isPointInStroke({ x: 3, y: 0.5 })"))
                .isEqualTo(true);
    }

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
        assertThat(page.text("kinds")).isEqualTo("whisper line (3)");
        assertThat(page.each("#grid [data-rule]", "element.textContent")).containsOnly("");

        page.paste(whispers.replace("SECOND", "2"));
        assertThat(page.text("kinds")).isEqualTo("whisper line");
        assertThat(page.each("#grid [data-rule]", "element.textContent")).containsExactly("3", "2");
    }

    @Test
    void aShortLinkIsRefusedWithTheWayToALongOne() {
        page.paste("https://f-puzzles.com/?id=abcdefgh");

        assertThat(page.text("text-problem")).startsWith("This is a short link");
        assertThat(page.board()).isEqualTo(EMPTY);
    }

    @Test
    void everyExampleHasOneSolution() {
        assertThat(page.read("""
                        const settled = async () => {
                          while (document.querySelector("[aria-busy=true]")) await new Promise(requestAnimationFrame);
                        };
                        const shown = {};
                        for (const button of document.querySelectorAll("#variant-examples button")) {
                          button.click();
                          await settled();
                          document.querySelector("[value=unique]").click();
                          await settled();
                          shown[document.getElementById("title").textContent] = document.getElementById("headline").textContent;
                        }
                        return shown;
                        """))
                .isEqualTo(Map.of(
                        "Turnabout", "Passes: unique",
                        "Weather Station", "Passes: unique",
                        "Four Ribbons", "Passes: unique",
                        "Packed Lunch", "Passes: unique"));
    }
}
