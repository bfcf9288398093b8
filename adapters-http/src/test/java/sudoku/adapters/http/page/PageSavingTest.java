package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.END;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Saved boards and links: reloads, tabs, damage, and a storage that is full or blocked. */
class PageSavingTest extends PageFixture {
    private static final String LINK = "v=3&box=2x2&regions=AAABCABBCCDBCDDD&diagonal=true&require=solvable"
            + "&puzzle=1200000000000000&board=1230000000000004";
    private static final String FIVE = "5" + ".".repeat(80);

    @Test
    void theBoardItsRulesAndItsStepsOutliveAReloadAndBack() {
        page.paste(PUZZLE);
        page.click("Diagonal rule");
        page.click("Unique");
        String result = page.result();

        page.reload();
        assertThat(page.board()).isEqualTo(PUZZLE);
        assertThat(page.find("#diagonal").isSelected()).isTrue();
        assertThat(page.result()).isEqualTo(result);

        page.browser().get("about:blank");
        page.browser().navigate().back();
        assertThat(page.board()).isEqualTo(PUZZLE);
        page.command("zz");
        assertThat(page.result()).contains("Passes: valid").doesNotContain("diagonals");
    }

    @Test
    void afterBackTheChosenRequirementIsTheOneThatIsChecked() {
        page.cell(1, 1).sendKeys("5");
        page.click("Solvable");
        page.alter("addEventListener('unload', () => {})"); // so that Back loads the page again
        page.open(site.uri().resolve("/?elsewhere"));
        page.click("Valid");

        page.browser().navigate().back();

        assertThat(page.text("headline")).isEqualTo("Passes: valid");
        assertThat(page.each("#require :checked", "element.value")).containsExactly("valid");
    }

    @Test
    void unfinishedRegionsOutliveAReloadAndAreInTheLink() {
        page.choose("size", "4");
        page.choose("box", "jigsaw");
        page.paste(page.find("#regions"), "aaab\ncabb\nccdb\ncdd");
        URI link = page.copyLink();

        page.reload();
        assertThat(page.value("regions")).isEqualTo("aaab\ncabb\nccdb\ncdd");

        page.click("Clear");
        page.open(link);
        assertThat(page.value("regions")).isEqualTo("aaab\ncabb\nccdb\ncdd");
        assertThat(page.text("headline")).isEqualTo("Not checked");
    }

    @Test
    void aLinkIsOpenedOnceAndLeavesTheBoardBeforeItInTheList() {
        page.cell(1, 1).sendKeys("5");
        page.open(link(LINK + "."));
        assertThat(page.text("notice")).contains("Your boards");
        page.cell(1, 4).sendKeys("4");

        page.reload();
        assertThat(page.board()).startsWith("1234");

        page.showBoard(2);
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void aDamagedOrUnknownLinkIsToldAndChangesNothing() {
        page.cell(1, 1).sendKeys("5");
        for (String damaged : List.of(
                LINK.substring(0, LINK.length() - 1),
                LINK.replace("board=1", "board=5"),
                LINK.replace("2x2", "0x9"),
                LINK.replace("solvable", "quick"),
                LINK.replace("AAAB", "%3Cb%3EB"),
                LINK + "&variant=e30",
                "top")) {
            page.open(link(damaged));
            assertThat(page.result()).as(damaged).contains("Not opened", "The link is damaged");
            page.read("document.getElementById('dismiss').click()");
        }
        page.open(link("v=4&cells=1"));

        assertThat(page.result()).contains("another version");
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void aDamagedBoardCostsNoOtherAndIsToldAlsoBesideALink() {
        page.cell(1, 1).sendKeys("5");
        page.paste(PUZZLE);
        page.cell(1, 2).sendKeys("2");
        page.read("""
                const [key, text] = Object.entries(localStorage).find(([, text]) => text.includes("2x2"));
                localStorage.setItem(key, text.replace("board=1004", "board=1"));
                """);

        page.open(site.uri().resolve("/?loaded#" + LINK));

        assertThat(page.text("notice")).contains("A saved board is damaged");
        assertThat(page.boards()).containsExactly("Jigsaw", "Board", "Unreadable board");
        page.showBoard(2);
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void aLinkInAnotherTabJoinsTheListAndLeavesThisTabsBoardAlone() {
        page.cell(1, 1).sendKeys("5");

        page.inAnotherTab(() -> {
            page.open(link(LINK));
            page.cell(1, 4).sendKeys("4");
        });

        page.await("document.getElementById('list-count').textContent === '2'");
        assertThat(page.board()).isEqualTo(FIVE);
        page.reload();
        assertThat(page.board()).isEqualTo(FIVE);
        page.showBoard(1);
        assertThat(page.board()).startsWith("1234");
    }

    @Test
    void twoTabsOnOneBoardFollowEachOther() {
        page.cell(1, 1).sendKeys("5");

        page.inAnotherTab(() -> {
            page.open(site.uri());
            page.cell(1, 2).sendKeys("6");
        });

        page.await("document.querySelector('[data-column=\"2\"]').value === '6'");
        page.cell(1, 3).sendKeys("7");
        assertThat(page.listed("#boards small:first-of-type")).containsExactly("9×9, 3 of 81 filled");
    }

    @Test
    void twoTabsThatChangeOneBoardAtOnceBothKeepTheirWork() {
        page.cell(1, 1).sendKeys("5");
        // A tab is not told of its own writing, so this is another tab's change whose news has not come yet.
        page.alter("""
                const other = new (await import("./boards.js")).Boards();
                other.change((state) => ({ ...state, board: state.board.with(1, 6) }));
                """);

        page.cell(1, 3).sendKeys("7");

        page.showBoard(2);
        assertThat(page.board()).startsWith("56..");
        page.showBoard(1);
        assertThat(page.board()).startsWith("5.7.");
    }

    @Test
    void aFullStorageIsToldDeletesNothingAndLeavesTheBoardInTheAddress() {
        page.cell(1, 1).sendKeys("5");
        fillTheStorage();
        page.press("6");
        assertThat(page.text("saved")).contains("storage is full", "Nothing was deleted");

        page.reload();
        assertThat(page.board()).startsWith("6.");
        page.showBoard(2);
        assertThat(page.board()).isEqualTo(FIVE);

        page.alter("localStorage.removeItem('0')");
        page.cell(1, 2).sendKeys("7");
        assertThat(page.text("saved")).isEqualTo("Saved in this browser");
        assertThat(page.listed("#boards small")).hasSize(4).doesNotContain("Not saved");
    }

    @Test
    void anAddressThatCannotBeChangedStopsNeitherDrawingNorChecking() {
        page.stopTheClock();
        page.alter("""
                Storage.prototype.setItem = history.replaceState = () => {
                  throw new DOMException("refused", "SecurityError");
                };
                """);

        page.cell(1, 1).sendKeys("5", END, "5");
        assertThat(page.text("headline")).isEqualTo("Fails: 1 conflict");

        page.read("delete history.replaceState");
        page.pass(Duration.ofSeconds(1));
        assertThat(page.browser().getCurrentUrl()).contains("board=500000005");
        page.read("history.replaceState(null, '', '/')");
    }

    @Test
    void withoutStorageAndClipboardThePageWorksAndShowsItsLink() {
        Map<String, Object> script =
                page.browser().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                        Object.defineProperty(window, "localStorage", { get() { throw new DOMException(); } });
                        delete Navigator.prototype.clipboard;
                        """));
        try {
            page.reload();
            page.cell(1, 1).sendKeys("5");
            page.click("Copy link");

            assertThat(page.text("saved")).contains("cannot save");
            assertThat(page.focused().getDomProperty("value")).endsWith("&board=5" + "0".repeat(80));
        } finally {
            page.browser().executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
            page.open(site.uri()); // with a storage that can be cleared
        }
    }
}
