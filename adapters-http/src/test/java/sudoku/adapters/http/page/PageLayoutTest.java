package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What must be on the screen together. */
class PageLayoutTest extends PageFixture {
    private static final String JIGSAW = "v=1&box=3x3&require=valid&board=" + "0".repeat(81)
            + "&regions=AAABBBBCCAAABBBCCCAADDBBCCCADDDEEEFCDDDEEEFFFGDEEEFFFIGGGHHFFIIGGGHHHIIIGGHHHHIII";

    /** True if the element is wholly on the screen, and nothing else lies on its middle. */
    private static final String IN_VIEW = """
            (({ left, top, right, bottom }) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
              && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
            )(element.getBoundingClientRect()) ? "" : element.id || element.textContent""";

    @Test
    void theGridItsButtonsAndTheVerdictShareOneScreenWithTheNoticeOfALink() {
        page.cell(1, 1).sendKeys("5");
        page.open(link(JIGSAW));
        assertThat(page.text("notice")).contains("Your boards");
        String game = "#grid, .toolbar button, .play button, #list-open, #headline, #notice";

        page.onScreen(1366, 650, false, () -> assertThat(outOfView(game)).isEmpty());
        page.onScreen(
                390, 720, true, () -> assertThat(outOfView(game + ", #pad")).isEmpty());
        page.onScreen(
                844, 390, true, () -> assertThat(outOfView(game + ", #pad")).isEmpty());
        page.onScreen(
                667, 375, true, () -> assertThat(outOfView(game + ", #pad")).isEmpty());
    }

    @Test
    void aLongNoticeDoesNotTouchTheToolbarOfAPhone() {
        page.read("(await import('./notice.js')).notify('A word. '.repeat(16), { offer: { label: 'Start afresh' } })");
        String isClear = """
                ((notice, button) => notice.top >= button.bottom || notice.bottom <= button.top
                )(document.getElementById("notice").getBoundingClientRect(), element.getBoundingClientRect())""";

        page.onScreen(
                320,
                640,
                true,
                () -> assertThat(page.each(".toolbar button", isClear)).containsOnly("true"));
    }

    @Test
    void theTextBoxKeepsItsRoomBesideALargeBoard() {
        String fits = "element.scrollWidth <= element.clientWidth";

        page.onScreen(
                1280, 900, false, () -> assertThat(page.each(".more", fits)).containsExactly("true"));
    }

    @Test
    void noFaultIsHiddenInTheList() {
        page.paste("1".repeat(16));

        assertThat(page.each("#faults li", "element.textContent")).hasSize(12);
        page.onScreen(
                1366, 1600, false, () -> assertThat(outOfView("#faults li")).isEmpty());
    }

    @Test
    void anExampleFromTheFootOfThePageComesIntoViewWithItsTitleAndPad() {
        Runnable chooseExample = () -> {
            page.click("Outside clues");
            assertThat(outOfView("#playing, #grid, #pad, #progress, #headline")).isEmpty();
        };

        page.onScreen(390, 720, true, chooseExample);
        page.onScreen(844, 390, true, chooseExample);
    }

    private static List<String> outOfView(String selector) {
        return page.each(selector, IN_VIEW).stream()
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
