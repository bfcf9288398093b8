package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The list of recent boards. */
class PageBoardsTest extends PageFixture {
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
    void boardsThatWereOnlyLookedAtNeverPushAGameOffTheList() {
        page.cell(1, 1).sendKeys("5");

        openLinks(12, "");

        assertThat(page.boards()).hasSize(10).startsWith("12", "11").endsWith("4", "Board");
    }

    @Test
    void aGameThatLeavesAFullListIsTold() {
        openLinks(10, "document.getElementById('diagonal').click()");

        page.paste(PUZZLE);

        assertThat(page.boards()).hasSize(10).startsWith("Board", "10").endsWith("2");
        assertThat(page.text("notice")).contains("your oldest board has left it");
    }

    /** Opens boards that are named from 1 up, and runs the script on each. */
    private static void openLinks(int count, String script) {
        page.read("""
                for (let name = 1; name <= %d; name++) {
                  location.hash = `v=2&name=${name}&box=2x2&require=valid&board=1000000000000000`;
                  await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
                  %s
                }
                """.formatted(count, script));
    }
}
