package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.SHIFT;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every change has a way back. */
class PageUndoIT extends PageFixture {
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
        List<Runnable> changes = List.of(
                () -> page.cell(1, 1).sendKeys("5"),
                () -> page.find("#size").sendKeys(ARROW_DOWN),
                () -> page.choose("box", "4x3"),
                () -> page.click("Jigsaw"),
                () -> page.click("Diagonal rule"),
                () -> page.click("Solvable"),
                () -> page.click("Lock as puzzle"),
                () -> page.click("Clear"),
                () -> page.paste(PUZZLE));
        List<Object> states = new ArrayList<>(List.of(page.read(EVERYTHING)));
        for (Runnable change : changes) {
            change.run();
            states.add(page.read(EVERYTHING));
        }
        assertThat(states).doesNotHaveDuplicates();

        for (int step = changes.size() - 1; step >= 0; step--) {
            page.click("Undo");
            assertThat(page.read(EVERYTHING)).isEqualTo(states.get(step));
        }
        page.click("Redo");
        assertThat(page.read(EVERYTHING)).isEqualTo(states.get(1));
    }

    @Test
    void inTheTextBoxTheKeysUndoTheBoardUnlessTheTextIsUnread() {
        page.cell(1, 1).sendKeys("5");
        page.paste(page.find("#text"), PUZZLE);
        page.press(BACK_SPACE);
        assertThat(page.text("text-problem")).isNotEmpty();

        page.command("z");
        assertThat(page.value("text")).isEqualTo(PUZZLE);
        assertThat(page.board()).isEqualTo(PUZZLE);

        page.command("z");
        assertThat(page.board()).isEqualTo("5" + ".".repeat(80));
    }

    @Test
    void entriesOutliveAnEditOfTheTextOrTheBoxesButNotANewPaste() {
        String puzzle = "1" + ".".repeat(35);
        page.paste(page.find("#text"), puzzle);
        page.cell(1, 2).sendKeys("2");

        page.find("#text").sendKeys(ENTER);
        page.choose("box", "3x2");
        assertThat(page.board()).startsWith("12.");

        page.paste(page.find("#text"), puzzle);
        assertThat(page.board()).isEqualTo(puzzle);
    }
}
