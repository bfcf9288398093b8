package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.ESCAPE;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Point;

/** The list of boards, from which only the player removes one. */
class PageBoardsTest extends PageFixture {
    private static final String GAME = "v=3&box=2x2&require=valid&puzzle=1004001020004300&board=1004001020004300";

    @Test
    void eachBoardKeepsItsEntriesAndItsOwnUndo() {
        page.cell(1, 1).sendKeys("5");
        page.open(link("v=1&box=2x2&require=valid&puzzle=1000000000000000&board=1000000000000000"));
        page.cell(1, 2).sendKeys("23");

        page.showBoard(2);
        page.cell(1, 1).sendKeys("7");
        page.command("z");
        assertThat(page.board()).isEqualTo("5" + ".".repeat(80));
        assertThat(page.boards()).containsExactly("Board", "Puzzle");

        page.showBoard(2);
        assertThat(page.board()).startsWith("13.");
        page.command("zzz");
        assertThat(page.board()).isEqualTo("1" + ".".repeat(15));
    }

    @Test
    void anEmptyBoardLeavesTheListAndNoBoardIsInItTwice() {
        page.paste(PUZZLE);
        page.click("New");
        assertThat(page.board()).isEqualTo(EMPTY);

        page.paste(PUZZLE);

        assertThat(page.boards()).containsExactly("Board");
        assertThat(page.board()).isEqualTo(PUZZLE);
    }

    @Test
    void noNumberOfNewBoardsPushesOneOffTheList() {
        page.cell(1, 1).sendKeys("5");

        openLinks(12);

        assertThat(page.boards()).hasSize(13).contains("1", "12").endsWith("Board");
    }

    @Test
    void aRemovedBoardCanBePutBackWithItsStepsAlsoAfterAReload() {
        page.paste(PUZZLE);
        page.cell(1, 2).sendKeys("2");
        page.click("Your boards");
        page.click("Remove");
        assertThat(page.board()).isEqualTo(EMPTY);

        page.reload();
        assertThat(page.boards()).isEmpty();
        page.click("Your boards");
        page.click("Put back");
        page.find("#boards button").click();

        assertThat(page.board()).startsWith("12.4");
        page.command("z");
        assertThat(page.board()).isEqualTo(PUZZLE);
    }

    @Test
    void aLinkThatIsOpenedAgainShowsTheBoardThatItMade() {
        page.open(link(GAME));
        page.cell(1, 2).sendKeys("2");
        page.click("New");

        page.open(link(GAME));
        assertThat(page.board()).startsWith("12.4");
        assertThat(page.boards()).hasSize(1);

        page.click("Start afresh");
        assertThat(page.board()).isEqualTo(PUZZLE);
        assertThat(page.boards()).hasSize(2);
    }

    @Test
    void theListSaysWhenABoardWasPlayedAndWhetherItIsSolved() {
        page.read("window.realNow = Date.now; Date.now = () => new Date(2020, 1, 3, 4, 5).getTime()");
        page.paste(PUZZLE);
        page.read("Date.now = realNow");
        page.paste("1234341221434321");

        assertThat(page.listed("#boards small"))
                .hasSize(4)
                .startsWith("4×4, solved")
                .endsWith("4×4, 6 of 16 filled", "Played 3 Feb 2020, 04:05");

        page.cell(1, 1).sendKeys("2");
        assertThat(page.listed("#boards small")).startsWith("4×4, 16 of 16 filled");
    }

    @Test
    void aBoardKeepsThePlayersNameThroughUndoAndInItsLink() {
        page.cell(1, 1).sendKeys("56");
        page.click("Your boards");
        page.click("Rename");
        page.press("<b>Monday", ENTER);
        page.press(ESCAPE);

        page.command("z");

        assertThat(page.board()).startsWith("5.");
        assertThat(page.boards()).containsExactly("<b>Monday");
        assertThat(page.copyLink().getFragment()).startsWith("v=3&name=<b>Monday&");
    }

    @Test
    void aDoubleClickOnClearEntriesKeepsTheGivens() {
        page.paste(PUZZLE + ",12" + PUZZLE.substring(2));

        page.doubleClick("#clear");

        assertThat(page.board()).isEqualTo(PUZZLE);
        assertThat(page.marked("given")).hasSize(6);
    }

    @Test
    void anotherSizeOpensANewBoard() {
        page.paste(PUZZLE);

        page.choose("size", "9");
        assertThat(page.board()).isEqualTo(EMPTY);

        page.showBoard(1);
        assertThat(page.board()).isEqualTo(PUZZLE);
    }

    @Test
    void aDoubleTapInTheListTypesNoDigit() {
        openLinks(9);
        page.onScreen(390, 720, true, () -> {
            Point key = page.find("#pad :nth-child(2)").getLocation().moveBy(20, 20);
            page.click("Your boards");

            page.doubleClick(key.x, key.y);

            assertThat(page.find("#list").isDisplayed()).isFalse();
            assertThat(page.board()).isEqualTo(".".repeat(15) + "1");
        });
    }

    /** Opens boards that are named from 1 up. */
    private static void openLinks(int count) {
        page.read("""
                for (let name = 1; name <= %d; name++) {
                  location.hash = `v=3&name=${name}&box=2x2&require=valid&board=0000000000000001`;
                  await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
                }
                """.formatted(count));
    }
}
