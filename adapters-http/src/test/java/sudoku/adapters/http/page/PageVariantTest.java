package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLDecoder;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Variant puzzles: opening, checking and keeping them. */
class PageVariantTest extends PageFixture {
    /** Its one solution is 1234 3412 2143 4321, which the document stores. Without the clues it has several. */
    static final String CAGED = """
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

    /** An empty 9×9 grid. */
    private static final String ANTIKING_LINK = "https://www.f-puzzles.com/?load="
            + "N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54+x1p7rjtn/nQaCR3PgIm9hk0UM6zR4rssX0QAQwB2AFwgBrCJrQJtGAK4wiQA==";

    private static final String GIVENS = "...4.........3..";

    @Test
    void aPastedLinkShowsItsGivensItsWordsAsTextAndItsRules() {
        page.paste(CAGED_LINK);

        assertThat(page.board()).isEqualTo(GIVENS);
        assertThat(page.cell(1, 4).getDomProperty("readOnly")).isEqualTo("true");
        assertThat(page.text("variant")).contains("<i>Caged</i>", "by <b>Us</b>", "<img src=x> Sums.");
        assertThat(page.text("playing")).isEqualTo("<i>Caged</i> by <b>Us</b>");
        assertThat(page.boards()).containsExactly("<i>Caged</i>");
        assertThat(page.each("#kinds span", "element.textContent"))
                .hasSize(2)
                .contains("Thermometer. Digits rise from the bulb.");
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
    void uniquenessAndProgressHoldUnderTheClues() {
        page.paste(CAGED);
        page.click("Unique");
        assertThat(page.text("headline")).isEqualTo("Passes: unique");

        page.cell(2, 1).sendKeys("2");
        page.click("Check my progress");
        assertThat(page.marked("wrong")).containsExactly("r2c1");

        page.paste(GIVENS);
        page.click("Plain rules");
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
        page.open(link);
        assertThat(page.board()).isEqualTo("3" + GIVENS.substring(1));
        assertThat(page.each("#grid .broken", "element.dataset.rule")).containsExactly("thermometer");
    }

    @Test
    void aVariantsOwnRegionsAreDrawnAndItsProseIsSuspectedOfMoreRules() {
        page.paste("""
                {"size": 4, "ruleset": "And one more.", "grid": [[{}, {}, {"region": 0}, {}],
                 [{}, {"region": 1}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]}""");
        page.click("Unique");

        assertThat(page.result()).contains("jigsaw regions", "The setter's text may hold a further rule");
        assertThat(page.read("return document.querySelector('#grid .borders').isPointInStroke({ x: 3, y: 0.5 })"))
                .isEqualTo(true);
    }

    @Test
    void aLinkAmongWordsOpensAndLaterLeadsBackToItsBoard() {
        page.paste("Day 12, by us (" + CAGED_LINK + ").\nHave fun!");
        page.cell(1, 1).sendKeys("1");
        page.click("New");

        page.paste(CAGED_LINK);

        assertThat(page.board()).isEqualTo("1" + GIVENS.substring(1));
        assertThat(page.boards()).hasSize(1);
    }

    @Test
    void aRecordWithALinkAndABoardOpensWithItsEntries() {
        page.paste("{\"puzzle\": \"%s\", \"board\": \"3..4.........3..\"}".formatted(CAGED_LINK));

        assertThat(page.board()).startsWith("3..4");
        assertThat(page.text("headline")).isEqualTo("Fails: 1 broken clue");
    }

    @Test
    void aLinkInAMessageWithADateAndARatingOpens() {
        page.paste("31/12/2030 10:45\nA 9x9... rated 3.5/5.\n" + ANTIKING_LINK + "\nEnjoy!");

        assertThat(page.text("scope")).contains("anti-king");
    }

    @Test
    void aBoardBelowALinkIsNotDroppedButRefusedInAPlayersWords() {
        page.paste(CAGED_LINK + "\n2134342112434312");

        assertThat(page.text("text-problem")).startsWith("Paste the link alone");
    }

    @Test
    void anAnswerBesideItsLinkIsCheckedHoweverItIsWritten() {
        String rows = "Row 1: 2134\\nRow 2: 3421\\nRow 3: 1243\\nRow 4: 4312";

        page.paste("{\"puzzle\": \"%s\", \"response\": \"%s\"}".formatted(CAGED_LINK, rows));

        assertThat(page.board()).isEqualTo("2134342112434312");
    }

    @Test
    void aSignBesideALinkCountsThoughTheLinkWasOpenedBefore() {
        page.paste(CAGED_LINK);

        page.paste("{\"puzzle\": \"%s\", \"antiknight\": true}".formatted(CAGED_LINK));

        assertThat(page.result()).contains("by the known rules only", "“antiknight”");
        assertThat(page.board()).as("the stored solution stays hidden").isEqualTo(GIVENS);
    }

    @Test
    void aRecordWithTwoLinksIsNotShownAsAMixOfBoth() {
        page.paste("{\"source\": \"%s\", \"puzzle\": \"%s\"}".formatted(ANTIKING_LINK, CAGED_LINK));

        assertThat(page.text("text-problem")).contains("one link at a time");
        assertThat(page.board()).isEqualTo(EMPTY);
    }

    @Test
    void aFullBoardPastedOntoAVariantIsCheckedByItsClues() {
        page.paste(CAGED);

        page.paste("2134342112434312");
        page.click("The rules of this board");

        assertThat(page.result()).contains("broken clues", "Thermometer at").doesNotContain("Solved");
    }

    @Test
    void aDocumentTravelsInTheBodyAndNeverInTheAddress() {
        page.read("""
                const realFetch = fetch;
                window.addresses = [];
                window.fetch = (url, request) => (addresses.push(url), realFetch(url, request));
                """);

        page.paste(CAGED_LINK);
        page.click("Check my progress");

        assertThat(page.text("headline")).isEqualTo("On track");
        assertThat(page.read("return addresses.join()").toString())
                .contains("grade?", "check?")
                .doesNotContain("N4Ig");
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
