package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** The saved board and links. The samples of each version are what people have kept: never change them. */
class PageSavingTest extends PageFixture {
    private static final String LINK_V1 = "v=1&box=2x2&regions=AAABCABBCCDBCDDD&diagonal=true&require=solvable"
            + "&puzzle=1200000000000000&board=1230000000000004";
    private static final String SAVED_V1 = """
            {"version":1,"steps":["v=1&box=2x2&require=valid&board=1000000000000000",\
            "v=1&box=2x5&require=solved&board=A900000000000000000000000000000000000000000000000000000000000000\
            000000000000000000000000000000000000"],"at":0}""";

    /** As the page of version 1 wrote it, after nine changes and one undo. */
    private static final String PLAYED_V1 = """
            {"version":1,"steps":["v=1&box=3x3&require=valid&board=000000000000000000000000000000000000000000000\
            000000000000000000000000000000000000","v=1&box=3x3&require=valid&board=50000000000000000000000000000\
            0000000000000000000000000000000000000000000000000000","v=1&box=2x2&require=valid&board=1004001020004\
            300","v=1&box=2x2&require=valid&puzzle=1004001020004300&board=1004001020004300","v=1&box=2x2&require\
            =valid&puzzle=1004001020004300&board=1204001020004300","v=1&box=2x2&diagonal=true&require=valid&puzz\
            le=1004001020004300&board=1204001020004300","v=1&box=2x2&regions=AABBAABBCCDDCCDD&diagonal=true&requ\
            ire=valid&puzzle=1004001020004300&board=1204001020004300","v=1&box=2x2&regions=AAABCABBCCDBCDDD&diag\
            onal=true&require=valid&puzzle=1004001020004300&board=1204001020004300","v=1&box=2x2&regions=AAABCAB\
            BCCDBCDDD&diagonal=true&require=unique&puzzle=1004001020004300&board=1204001020004300","v=1&box=2x2&\
            regions=AAABCABBCCDBCDDD&diagonal=true&require=unique&puzzle=1004001020004300&board=1204301020004300\
            "],"at":8}""";

    private static final String LINK_V2 = "v=2&name=Mine&box=2x2&regions=AABBAABBCCDDCCDD&draft=ab+c&require=valid"
            + "&puzzle=1000000000000000&unlocked=true&board=1200000000000000";
    private static final String SAVED_V2 =
            """
            {"version":2,"shown":7,"boards":[\
            {"id":3,"variant":null,"steps":["v=2&name=Other&box=2x2&require=valid&board=4000000000000000"],"at":0,\
            "asked":false,"graded":null},\
            {"id":7,"variant":null,"steps":["%1$s"],"at":0,\
            "asked":false,"graded":{"step":"%1$s","grade":"wrong","wrong":[2],"problem":""}}]}""".formatted("v=2&box=2x2&require=valid&puzzle=1004001020004300&board=1024001020004300");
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
        page.click("Solvable");
        page.alter("addEventListener('unload', () => {})"); // so that Back loads the page again
        page.open(site.uri().resolve("/?elsewhere"));
        page.browser().executeScript("localStorage.setItem('sudoku-checker', arguments[0])", SAVED_V1);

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
    void aLinkOfVersionOneOpensAlsoWithAFullStopAfterIt() {
        page.open(link(LINK_V1 + "."));

        assertThat(page.board()).isEqualTo("123............4");
        assertThat(page.marked("given")).containsExactly("r1c1", "r1c2");
        assertThat(page.value("regions")).isEqualTo("AAAB\nCABB\nCCDB\nCDDD");
        assertThat(page.find("#diagonal").isSelected()).isTrue();
        assertThat(page.find("[value=solvable]").isSelected()).isTrue();
        assertThat(page.copyLink()).isEqualTo(link(LINK_V1.replace("v=1", "v=2")));
    }

    @Test
    void aLinkAndSavedBoardsOfVersionTwoOpen() {
        store(SAVED_V2);
        assertThat(page.marked("wrong")).containsExactly("r1c3");

        page.open(link(LINK_V2));

        assertThat(page.boards()).containsExactly("Mine", "Other", "Puzzle");
        assertThat(page.value("regions")).isEqualTo("ab c");
        assertThat(page.copyLink()).isEqualTo(link(LINK_V2));
    }

    @Test
    void everyStepOfVersionOneIsKeptWhenItIsSavedAsVersionTwo() {
        store(PLAYED_V1);
        assertThat(page.board()).isEqualTo("12.4..1.2...43..");
        assertThat(page.result()).contains("Checked: rows, columns, jigsaw regions and both diagonals.");

        page.command("y");
        assertThat(page.board()).isEqualTo("12.43.1.2...43..");
        assertThat(page.read("return JSON.parse(localStorage.getItem('sudoku-checker')).boards[0].steps"))
                .isEqualTo(page.read("return " + PLAYED_V1.replace("v=1", "v=2") + ".steps"));

        page.command("z".repeat(8));
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void aSavedHistoryOfVersionOneOpens() {
        store(SAVED_V1);
        assertThat(page.board()).isEqualTo("1...............");

        page.click("Redo");

        assertThat(page.board()).isEqualTo("10" + "9" + ".".repeat(98));
        assertThat(page.value("box")).isEqualTo("2x5");
    }

    @Test
    void aLinkIsOpenedOnceAndLeavesTheBoardBeforeItInTheList() {
        page.cell(1, 1).sendKeys("5");
        page.open(link(LINK_V1));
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
                LINK_V1.substring(0, LINK_V1.length() - 1),
                LINK_V1.replace("board=1", "board=5"),
                LINK_V1.replace("2x2", "0x9"),
                LINK_V1.replace("solvable", "quick"),
                LINK_V1.replace("AAAB", "%3Cb%3EB"),
                LINK_V1 + "&variant=e30",
                "top")) {
            page.open(link(damaged));
            assertThat(page.text("notice")).as(damaged).contains("The link is damaged");
            page.read("document.getElementById('notice-close').click()");
        }
        page.open(link("v=3&cells=1"));

        assertThat(page.text("notice")).contains("another version");
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void aSavedBoardThatCannotBeOpenedIsToldAndSetAside() {
        store(SAVED_V1.replace("\"at\":0", "\"at\":2"));
        assertThat(page.text("notice")).contains("The saved board is damaged");

        store("{\"version\":3}");
        assertThat(page.text("notice")).contains("another version");

        page.cell(1, 1).sendKeys("5");
        assertThat(page.board()).isEqualTo(FIVE);
        assertThat(page.read("return localStorage.getItem('sudoku-checker-unread')"))
                .isEqualTo("{\"version\":3}");
    }

    @Test
    void twoTabsShareOneListSoNeitherLosesTheOthersWork() {
        String first = page.browser().getWindowHandle();
        page.cell(1, 1).sendKeys("5");
        page.browser().switchTo().newWindow(WindowType.TAB);
        try {
            page.open(link(LINK_V1));
            page.cell(1, 4).sendKeys("4");
        } finally {
            page.browser().close();
            page.browser().switchTo().window(first);
        }

        page.await("document.querySelector('[data-column=\"4\"]').value === '4'");
        page.showBoard(2);
        assertThat(page.board()).isEqualTo(FIVE);
    }

    @Test
    void whenTheStorageIsFullTheAddressKeepsTheBoard() {
        page.cell(1, 1).sendKeys("5");
        page.read("""
                for (let length = 1 << 22, key = 0; length > 0; key++) {
                  try { localStorage.setItem(key, "x".repeat(length)); } catch { length >>= 1; }
                }
                """);
        page.press("6");
        assertThat(page.text("saved")).contains("cannot save");

        page.reload();
        assertThat(page.board()).startsWith("6.");

        page.showBoard(2);
        assertThat(page.board()).isEqualTo(FIVE);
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

    private static void store(String text) {
        page.browser().executeScript("localStorage.setItem('sudoku-checker', arguments[0])", text);
        page.reload();
    }
}
