package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.SHIFT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Every change has a way back. */
class PageUndoTest extends PageFixture {
    private static final String EVERYTHING = """
            return [...document.querySelectorAll("#grid input, select, :checked, #jigsaw:not([hidden]) textarea")]
              .map((control) => control.value + (control.readOnly ? "!" : "")).join()
            """;

    @Test
    void theKeysUndoAndRedoAnEntryAndNothingElse() {
        page.cell(1, 2).sendKeys("7");
        page.cell(1, 1).sendKeys("59");

        page.command("z");
        assertThat(page.board()).startsWith("57.");

        page.command("zzz");
        assertThat(page.board()).isEqualTo(EMPTY);
        assertThat(page.find("#undo").getDomAttribute("aria-disabled")).isEqualTo("true");

        page.command(SHIFT, "zz");
        assertThat(page.board()).startsWith("57.");

        page.press("4");
        page.command("z");
        assertThat(page.board()).as("a change drops what could be redone").startsWith("57.");
    }

    @Test
    void eachKindOfChangeIsOneStepForTheButtons() {
        page.choose("size", "12");
        List<Runnable> changes = List.of(
                () -> page.cell(1, 1).sendKeys("5"),
                () -> page.choose("box", "4x3"),
                () -> page.choose("box", "jigsaw"),
                () -> page.cell(1, 1).sendKeys("7"),
                () -> page.click("Diagonal rule"),
                () -> page.click("Solvable"),
                () -> page.click("Lock as puzzle"),
                () -> page.click("Unlock puzzle"),
                () -> page.click("Clear"));
        List<Object> states = new ArrayList<>(List.of(page.read(EVERYTHING)));
        for (Runnable change : changes) {
            change.run();
            states.add(page.read(EVERYTHING));
        }
        assertThat(Set.copyOf(states)).as("only unlocking leads back").hasSize(states.size() - 1);

        for (int step = changes.size() - 1; step >= 0; step--) {
            page.click("Undo");
            assertThat(page.read(EVERYTHING)).isEqualTo(states.get(step));
        }
        page.click("Redo");
        assertThat(page.read(EVERYTHING)).isEqualTo(states.get(1));
    }

    @Test
    void inTheTextBoxTheKeysUndoTheTextAndNotTheBoard() {
        page.cell(1, 1).sendKeys("5");
        page.paste(page.find("#text"), "123");
        page.press(BACK_SPACE);

        page.command("z");

        assertThat(page.value("text")).isEqualTo("123");
        assertThat(page.board()).startsWith("5.");
    }
}
