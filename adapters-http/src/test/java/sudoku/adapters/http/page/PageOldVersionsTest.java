package sudoku.adapters.http.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The pages of versions 1 and 2 wrote the files that these tests read. People keep such data: never change them. */
class PageOldVersionsTest extends PageFixture {
    private static final String STEPS = "board.steps.join().replace(/v=\\d/g, '') + board.at + board.variant";

    @Test
    void theBoardOfVersionOneOpensWithEveryStep() throws IOException {
        store(Map.of("sudoku-checker", file("saved-1.json")));
        assertThat(page.board()).isEqualTo("12.4..1.2...43..");
        assertThat(page.result()).contains("Checked: rows, columns, jigsaw regions and both diagonals.");

        page.command("y");
        assertThat(page.board()).isEqualTo("12.43.1.2...43..");
        page.command("z".repeat(8));
        assertThat(page.board()).isEqualTo("5" + ".".repeat(80));
    }

    @Test
    void theBoardsOfVersionTwoOpenWholeAndOnlyOnce() throws IOException {
        String saved = file("saved-2.json");
        store(Map.of("sudoku-checker", saved));
        assertThat(page.marked("wrong")).as("the shown board's progress check").containsExactly("r1c3");
        assertThat(page.read("""
                        return Object.keys(localStorage).filter((key) => key.startsWith("sudoku-board/"))
                          .map((key) => JSON.parse(localStorage[key])).map((board) => %s).sort()
                        """.formatted(STEPS)))
                .isEqualTo(page.read("return %s.boards.map((board) => %s).sort()".formatted(saved, STEPS)));

        page.showBoard(2);
        assertThat(page.value("regions")).isEqualTo("ab c");
        page.showBoard(3);
        assertThat(page.text("headline")).isEqualTo("Passes: valid, by the known rules only");
        page.showBoard(4);
        assertThat(page.result()).contains("Thermometer at");
        page.command("y");

        store(Map.of("sudoku-checker", saved)); // as a tab does that still has the old page
        assertThat(page.board()).isEqualTo("3..4.4.......3..");
        assertThat(page.boards()).containsExactly("<i>Caged</i>", "Puzzle", "Jigsaw", "Größe ♞");
        assertThat(page.read("return localStorage.getItem('sudoku-checker')")).isNull();
    }

    @Test
    void damageToOneOldBoardCostsNoOtherEvenIfTheOldPageHasSetThemAllAside() throws IOException {
        String badStep = file("saved-2.json").replace("draft=ab+c&require=valid", "require=");
        store(Map.of("sudoku-checker-unread", badStep));
        assertThat(page.text("notice")).contains("A saved board is damaged");
        assertThat(page.boards()).containsExactly("Puzzle", "Größe ♞", "<i>Caged</i>", "Unreadable board");

        page.read("localStorage.clear()");
        store(Map.of("sudoku-checker", badStep.substring(0, badStep.length() - 50)));
        assertThat(page.text("notice")).contains("2 saved boards are damaged");
        assertThat(page.boards()).hasSize(4).startsWith("Größe ♞", "<i>Caged</i>");
    }

    @Test
    void oldBoardsOpenAndStayWhereTheyAreIfTheStorageIsFull() throws IOException {
        String saved = file("saved-2.json");
        page.browser().executeScript("localStorage.setItem('sudoku-checker', arguments[0])", saved);
        fillTheStorage();

        store(Map.of());

        assertThat(page.boards()).hasSize(4);
        assertThat(page.read("return localStorage.getItem('sudoku-checker')")).isEqualTo(saved);
    }

    @Test
    void theLinksOfBothVersionsOpenWithAllTheirFields() throws IOException {
        List<String> headlines = new ArrayList<>();
        for (String fragment :
                (file("links-1.txt") + file("links-2.txt")).lines().toList()) {
            page.open(link(fragment));
            headlines.add(page.text("headline"));
            assertThat(page.copyLink()).isEqualTo(link("v=3" + fragment.substring(3)));
        }

        assertThat(headlines)
                .containsExactly(
                        "Fails: 1 conflict",
                        "Passes: valid",
                        "Fails: 1 broken clue",
                        "Passes: valid, by the known rules only",
                        "Not checked");
    }

    /** Puts these into the storage, and loads the page as a new tab would. */
    private static void store(Map<String, String> entries) {
        page.browser().executeScript("Object.assign(localStorage, arguments[0]); sessionStorage.clear()", entries);
        page.reload();
    }

    private static String file(String name) throws IOException {
        try (InputStream in = requireNonNull(PageOldVersionsTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
