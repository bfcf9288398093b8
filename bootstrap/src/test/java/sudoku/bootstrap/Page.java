package sudoku.bootstrap;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/** The web page as a person uses it. Whatever reads the page first waits for the check that is under way. */
record Page(ChromeDriver browser) {
    private static final String AWAIT_CHECK = """
            const result = document.getElementById("result");
            while (result.ariaBusy === "true") {
              await new Promise((changed) => new MutationObserver(changed).observe(result, { attributes: true }));
            }
            """;

    void open(URI address) {
        browser.get(address.toString());
        read("");
    }

    WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    WebElement cell(int row, int column) {
        return find("[aria-label='Row %d, column %d']".formatted(row, column));
    }

    WebElement focused() {
        return browser.switchTo().activeElement();
    }

    void press(CharSequence... keys) {
        focused().sendKeys(keys);
    }

    /** Clicks the button, label or summary whose text starts so. */
    void click(String text) {
        String path = "(//button|//label|//summary)[starts-with(normalize-space(), '%s')]";
        browser.findElement(By.xpath(path.formatted(text))).click();
    }

    /** Pastes through the browser's clipboard. */
    void paste(WebElement target, String text) {
        browser.executeCdpCommand(
                "Browser.grantPermissions",
                Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
        browser.executeScript("return navigator.clipboard.writeText(arguments[0])", text);
        target.sendKeys(Keys.chord(System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL, "v"));
    }

    String result() {
        return (String) read("return result.innerText");
    }

    /** The values in reading order, with a dot for a blank. */
    String board() {
        return String.join("", each("#grid input", "element.value || '.'"));
    }

    /** The cells that have a mark, such as {@code r1c4}. */
    List<String> marked(String mark) {
        return each("#grid ." + mark + " input", "`r${element.dataset.row}c${element.dataset.column}`");
    }

    /** The numbers of the units of a kind that are drawn as bad. */
    List<Integer> bad(String kind) {
        List<String> flags = each("#grid ." + kind, "element.classList.contains('bad') ? index + 1 : ''");
        return flags.stream()
                .filter(flag -> !flag.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }

    /** What the console has got since the last call, violations of the Content-Security-Policy included. */
    List<String> console() {
        return browser.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    Object read(String script) {
        return browser.executeScript("return (async () => {" + AWAIT_CHECK + script + "})()");
    }

    private List<String> each(String selector, String expression) {
        String script = "return [...document.querySelectorAll('%s')].map((element, index) => %s)";
        return ((List<?>) read(script.formatted(selector, expression)))
                .stream().map(String::valueOf).toList();
    }
}
