package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;

/** Puzzles with a rule that only their text or their drawings state. */
class PageUnseenRulesTest extends PageFixture {
    /** The known rules leave two ways to fill r1c1, r1c3, r2c1 and r2c3. The stored solution has 1 at r1c1. */
    private static final String PUZZLE_WITH = """
            {"size": 4, "grid": [[{}, 2G, {}, 4G], [{}, 4G, {}, 2G], [2G, 1G, 4G, 3G], [4G, 3G, 2G, 1G]], %s}""".replaceAll("(\\d)G", "{\"value\": $1, \"given\": true}");

    private static final String PROSE = "\"ruleset\": \"The top left corner holds the lowest digit.\"";
    private static final String DRAWING = "\"circle\": [{\"cells\": [\"R1C1\"]}]";
    private static final String STORED = ", \"solution\": [1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]";

    @Test
    void withARuleInProseAndNoStoredSolutionNothingIsGreen() {
        page.paste(PUZZLE_WITH.formatted(PROSE));
        assertThat(page.result()).contains("Passes: valid, by the known rules only", "The setter's text");

        page.cell(1, 1).sendKeys("3");
        page.click("Check my progress");
        assertThat(page.text("headline")).isEqualTo("On track, by the known rules only");

        fill("1", "1", "3");
        assertThat(page.text("headline")).isEqualTo("Solved, by the known rules only");
        assertThat(page.tone()).isEqualTo("problem");
        assertThat(page.listed("#boards small")).startsWith("4×4, solved by the known rules");
    }

    @Test
    void aStoredSolutionJudgesProgressAndTheFinishedBoardAndIsNeverShown() {
        page.paste(PUZZLE_WITH.formatted(PROSE + STORED));
        assertThat(page.board()).isEqualTo(".2.4.4.221434321");

        page.cell(1, 1).sendKeys("3");
        assertThat(page.text("headline")).isEqualTo("In play");
        assertThat(page.tone()).isEmpty();

        fill("1", "1", "3");
        assertThat(page.result()).contains("Not solved", "differs from the stored solution");
        assertThat(page.marked("wrong")).as("until the player asks").isEmpty();

        page.click("Check my progress");
        assertThat(page.marked("wrong")).containsExactly("r1c1", "r1c3", "r2c1", "r2c3");

        page.click("Clear entries");
        page.cell(1, 1).sendKeys("1");
        page.click("Check my progress");
        assertThat(page.result()).contains("On track", "matches the stored solution");

        fill("3", "3", "1");
        assertThat(page.result()).startsWith("Solved").contains("matches the solution that the setter stored");
        assertThat(page.tone()).isEqualTo("passed");
    }

    @Test
    void aClueThatTheJudgeBreaksIsNoFaultOfThePlayersButARepeatIs() {
        String product = ", \"killercage\": [{\"cells\": [\"R1C2\", \"R1C3\"], \"value\": \"6\"}]";
        page.paste(PUZZLE_WITH.formatted(DRAWING + product + STORED));
        assertThat(page.result()).contains("In play", "The stored solution breaks the killer cage at r1c2–r1c3.");

        page.cell(1, 1).sendKeys("2");
        assertThat(page.text("headline")).isEqualTo("Fails: 3 conflicts");

        page.press("1");
        fill("3", "3", "1");
        assertThat(page.text("headline")).isEqualTo("Solved");
        assertThat(page.marked("violation")).isEmpty();
    }

    @Test
    void aDrawingWithNoStoredSolutionIsToldBeforeAnyVerdictAndWithEachOne() {
        page.paste(PUZZLE_WITH.formatted(DRAWING));
        assertThat(page.result()).contains("Not checked", "circle").doesNotContain("Passes");

        page.click("Go on without them");

        assertThat(page.result()).contains("Passes: valid, by the known rules only", "circle");
        assertThat(page.tone()).isEqualTo("problem");
    }

    @Test
    void signsBesideAPastedBoardStayWithItAlsoInItsLink() {
        page.paste("{\"board\": \"1234341221434321\", \"rules\": \"Digits a knight's move apart differ.\"}");
        assertThat(page.result()).contains("Solved, by the known rules only", "pasted with words");

        page.click("New");
        page.paste("{\"board\": \"1234341221434321\", \"antiknight\": true}");
        URI link = page.copyLink();
        page.click("New");
        page.read("localStorage.clear()");
        page.open(link);
        assertThat(page.result()).contains("Solved, by the known rules only", "“antiknight”");
    }

    /** Fills the open cells but for the first. */
    private static void fill(String r1c3, String r2c1, String r2c3) {
        page.cell(1, 3).sendKeys(r1c3);
        page.cell(2, 1).sendKeys(r2c1);
        page.cell(2, 3).sendKeys(r2c3);
    }
}
