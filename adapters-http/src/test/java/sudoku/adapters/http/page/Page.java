package sudoku.adapters.http.page;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** The web page as a person uses it. Whatever reads the page first waits for the check that is under way. */
record Page(ChromeDriver browser) implements AutoCloseable {
    private static final Keys COMMAND = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;

    private static final String AWAIT_CHECK = """
            for (let busy; (busy = document.querySelector("[aria-busy=true]")); ) {
              await new Promise((changed) => new MutationObserver(changed).observe(busy, { attributes: true }));
            }
            """;

    /** Tests click faster than people. A tap on nothing keeps the next click from being the second of a double tap. */
    private static final String TAP_ON_NOTHING =
            "document.documentElement.dispatchEvent(new MouseEvent('click', { detail: 1 }));";

    /** The page's timers run slow, or a busy machine would look to it like a server that does not answer. */
    static Page start() {
        ChromeDriver browser = Browser.start();
        browser.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                const realTimeout = setTimeout;
                window.setTimeout = (action, delay) => realTimeout(action, 20 * delay);
                window.unpatched = { setTimeout, clearTimeout, fetch };
                """));
        return new Page(browser);
    }

    void open(URI address) {
        browser.get(address.toString());
        read("");
    }

    /**
     * An empty page at that address. A load takes longer than most tests, so a page that is there already, and was not
     * {@linkplain #alter altered}, gets its clock and its {@code fetch} back, and shows a new board.
     */
    void startOver(URI address) {
        if (!address.toString().equals(browser.executeScript("return window.altered || location.href"))) {
            open(address);
            return;
        }
        read("""
                Object.assign(window, unpatched);
                delete performance.now;
                document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
                document.getElementById("new").click();
                document.getElementById("clear-text").click();
                document.getElementById("notice-close").click();
                document.activeElement.blur();
                """);
        read(TAP_ON_NOTHING);
    }

    /** Runs a script that leaves the page unfit for another test. */
    void alter(String script) {
        read("window.altered = true;" + script);
    }

    void reload() {
        browser.navigate().refresh();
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

    /** Presses keys with Ctrl, or on a Mac with Command. */
    void command(CharSequence... keys) {
        press(Keys.chord(COMMAND, String.join("", keys)));
    }

    /** Clicks the button or label whose text starts so. */
    void click(String text) {
        String path = "(//button|//label)[starts-with(normalize-space(), '%s')]";
        browser.executeScript(TAP_ON_NOTHING);
        browser.findElement(By.xpath(path.formatted(text))).click();
        read("");
    }

    void choose(String list, String value) {
        find("#%s [value='%s']".formatted(list, value)).click();
    }

    /** Pastes through the browser's clipboard, into whatever has the focus. */
    void paste(String text) {
        allowClipboard();
        browser.executeScript("return navigator.clipboard.writeText(arguments[0])", text);
        new Actions(browser).keyDown(COMMAND).sendKeys("v").keyUp(COMMAND).perform();
        read("");
    }

    /** Pastes in place of what the target holds. */
    void paste(WebElement target, String text) {
        browser.executeScript("arguments[0].focus(); arguments[0].select?.()", target);
        paste(text);
    }

    URI copyLink() {
        allowClipboard();
        click("Copy link");
        return URI.create((String) read("return navigator.clipboard.readText()"));
    }

    /** For the rest of the test, the page's time passes only by {@link #pass}. */
    void stopTheClock() {
        read("""
                const timers = new Map();
                let now = 0;
                let id = 0;
                performance.now = () => now;
                window.setTimeout = (action, delay) => (timers.set(++id, { action, due: now + delay }), id);
                window.clearTimeout = (timer) => timers.delete(timer);
                window.pass = (time) => {
                  now += time;
                  [...timers].forEach(([timer, { action, due }]) => due <= now && timers.delete(timer) && action());
                };
                """);
    }

    void pass(Duration time) {
        browser.executeScript("pass(arguments[0])", time.toMillis());
    }

    /** For a change that nothing on the page announces. Fails if the script's condition never holds. */
    void await(String condition) {
        String script = "return (async () => { while (!(%s)) await new Promise(requestAnimationFrame); })()";
        browser.executeScript(script.formatted(condition));
    }

    String text(String id) {
        return (String) read("return document.getElementById('%s').innerText".formatted(id));
    }

    String value(String id) {
        return (String) read("return document.getElementById('%s').value".formatted(id));
    }

    String result() {
        return text("result");
    }

    /** The result's colour: "passed" is green, "failed" red, "problem" amber, and "" grey. */
    String tone() {
        return (String) read("return document.getElementById('result').className");
    }

    /** The values in reading order, with a dot for a blank. */
    String board() {
        return String.join("", each("#grid input", "element.value || '.'"));
    }

    /** The names under "Your boards". */
    List<String> boards() {
        return listed("#boards b");
    }

    /** The text of what the selector finds in the list of boards. */
    List<String> listed(String selector) {
        String script = """
                document.getElementById("list-open").click();
                const texts = [...document.querySelectorAll("%s")].map((element) => element.innerText);
                document.getElementById("list").close();
                return texts;
                """;
        return ((List<?>) read(script.formatted(selector)))
                .stream().map(String::valueOf).toList();
    }

    /** Chooses an entry under "Your boards", counted from 1. */
    void showBoard(int place) {
        read("""
                document.getElementById("list-open").click();
                document.querySelector("#boards li:nth-child(%d) button").click();
                """.formatted(place));
    }

    /** Clicks twice at the element's middle, whatever is there the second time. The events bring their own time. */
    void doubleClick(String selector) {
        List<?> middle = (List<?>) read("""
                const { x, y, width, height } = document.querySelector("%s").getBoundingClientRect();
                return [x + width / 2, y + height / 2];
                """.formatted(selector));
        doubleClick((Number) middle.get(0), (Number) middle.get(1));
    }

    void doubleClick(Number x, Number y) {
        double seconds = System.currentTimeMillis() / 1000.0;
        for (String type : List.of("mousePressed", "mouseReleased", "mousePressed", "mouseReleased")) {
            browser.executeCdpCommand(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1, "timestamp", seconds));
        }
    }

    /** Runs the action in a second tab, which is closed afterwards. */
    void inAnotherTab(Runnable action) {
        String first = browser.getWindowHandle();
        browser.switchTo().newWindow(WindowType.TAB);
        try {
            action.run();
        } finally {
            browser.close();
            browser.switchTo().window(first);
        }
    }

    /** Runs the action on a screen of that size, which is a phone's if it has touch. */
    void onScreen(int width, int height, boolean touch, Runnable action) {
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", touch));
        try {
            action.run();
        } finally {
            browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
            browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        }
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

    @Override
    public void close() {
        browser.quit();
    }

    private void allowClipboard() {
        browser.executeCdpCommand(
                "Browser.grantPermissions",
                Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
    }

    /** The value of a script's expression for each element that the selector finds. */
    List<String> each(String selector, String expression) {
        String script = "return [...document.querySelectorAll('%s')].map((element, index) => %s)";
        return ((List<?>) read(script.formatted(selector, expression)))
                .stream().map(String::valueOf).toList();
    }
}
