package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_RIGHT;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The ways to put a value into a cell: keys, an input method and the pad. */
class PageTypingTest extends PageFixture {
    @Test
    void aDigitReplacesTheValueAndOtherKeysLeaveIt() {
        page.cell(1, 1).sendKeys("12qa", ARROW_RIGHT, "30", ARROW_RIGHT, "4 ");

        assertThat(page.board()).isEqualTo("2" + ".".repeat(80));
    }

    @Test
    void onALargeBoardTwoQuickDigitsOrALetterMakeOneValue() {
        page.choose("size", "16");
        page.stopTheClock();

        page.cell(1, 1).sendKeys("1");
        page.pass(Duration.ofSeconds(2));
        page.press("2", ARROW_RIGHT, "17", ARROW_RIGHT, "A", ARROW_RIGHT, "gh", ARROW_RIGHT, "10", ARROW_RIGHT, "12");

        assertThat(page.board()).startsWith(String.join("", List.of("2", "7", "10", "16", "10", "12", ".")));
        page.command("z");
        assertThat(page.cell(1, 6).getDomProperty("value"))
                .as("one step for both digits")
                .isEmpty();
    }

    @Test
    void composedAndFullWidthDigitsAreValues() {
        page.cell(1, 1).sendKeys("3");
        devTools("Input.imeSetComposition", Map.of("text", "７", "selectionStart", 1, "selectionEnd", 1));
        assertThat(page.board()).as("left to the input method").startsWith("７.");

        devTools("Input.insertText", Map.of("text", "５"));
        page.press(ARROW_DOWN);
        devTools("Input.insertText", Map.of("text", "５"));
        assertThat(page.result()).contains("Column 1 repeats 5 at r1c1 and r2c1.");

        devTools("Input.imeSetComposition", Map.of("text", "あ", "selectionStart", 1, "selectionEnd", 1));
        devTools("Input.insertText", Map.of("text", "あ"));
        assertThat(page.board()).startsWith("5........5.");
    }

    @Test
    void aPhoneHasAPadInPlaceOfItsKeyboardAndNeverScrollsSideways() {
        String overflow = "return document.documentElement.scrollWidth - document.documentElement.clientWidth";
        assertThat(page.find("#pad").isDisplayed()).isFalse();
        page.onScreen(320, 640, true, () -> {
            page.reload();
            page.alter(""); // its cells are made for touch
            tap("[aria-label='Row 1, column 2']");
            tap("#pad :nth-child(9)");
            page.await("document.querySelector('[data-column=\"2\"]').value === '9'");
            assertThat(page.focused()).isEqualTo(page.cell(1, 2));
            assertThat(page.focused().getDomAttribute("inputmode")).isEqualTo("none");

            page.click("Erase");
            assertThat(page.board()).isEqualTo(EMPTY);

            page.click("Changed givens");
            assertThat(page.read("return document.documentElement.clientWidth")).isEqualTo(320L);
            assertThat(page.read(overflow)).isEqualTo(0L);

            page.choose("size", "25");
            page.click("25");
            assertThat(page.board()).startsWith("25.");
            assertThat(page.read(overflow)).isEqualTo(0L);
        });
    }

    private static void tap(String selector) {
        String middle = """
                const { x, y, width, height } = document.querySelector("%s").getBoundingClientRect();
                return [{ x: x + width / 2, y: y + height / 2 }];
                """;
        Object points = page.read(middle.formatted(selector));
        devTools("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", points));
        devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private static void devTools(String command, Map<String, Object> parameters) {
        page.browser().executeCdpCommand(command, parameters);
    }
}
