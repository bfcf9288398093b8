package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.TAB;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** The web page in a real Chromium, against a real server. */
class PageIT {
    private static final SudokuHandler HANDLER = new SudokuHandler(new SudokuChecker());
    private static final String TWO_SOLUTIONS = ".2.4.4.221434321";

    private static SudokuServer server;
    private static HttpServer host;
    private static Page page;

    @BeforeAll
    static void startServers() throws IOException {
        server = SudokuServer.start(HANDLER, 0);
        host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.start();
    }

    /** The browser starts here and not before all, so that without one each test counts as skipped. */
    @BeforeEach
    void openPage() {
        if (page == null) {
            page = new Page(Browser.start());
        }
        page.open(server.uri());
    }

    @AfterEach
    void theConsoleHasNothingButFailedChecks() {
        if (page != null) {
            assertThat(page.console()).allMatch(line -> line.matches(".*/check\\?\\S* - Failed to load resource.*"));
        }
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.browser().quit();
        }
        host.stop(0);
        server.close();
    }

    @Test
    void typingARepeatMarksItsCellsAndUnitsUntilItIsErased() {
        page.cell(2, 4).sendKeys("7", ARROW_RIGHT, "7");

        assertThat(page.marked("conflict")).containsExactly("r2c4", "r2c5");
        assertThat(page.bad("row")).containsExactly(2);
        assertThat(page.bad("column")).isEmpty();
        assertThat(page.bad("box")).containsExactly(2);
        assertThat(page.result()).contains("Fails: 2 conflicts", "Row 2 repeats 7 at r2c4 and r2c5.");

        page.press(BACK_SPACE);

        assertThat(page.result()).contains("Passes: valid");
        assertThat(page.marked("conflict")).isEmpty();
        assertThat(page.bad("box")).isEmpty();
    }

    @Test
    void aDigitReplacesTheValueAndOtherKeysLeaveIt() {
        page.cell(1, 1).sendKeys("12q", ARROW_RIGHT, "30", ARROW_RIGHT, "4 ");

        assertThat(page.board()).isEqualTo("2" + ".".repeat(80));
    }

    @Test
    void twoDigitsMakeOneValueOnALargeBoard() {
        page.find("#size [value='4x4']").click();
        page.cell(1, 16).sendKeys("16", ARROW_DOWN, "16", ARROW_DOWN, "17");

        assertThat(page.result()).contains("Column 16 repeats 16 at r1c16 and r2c16.");
        assertThat(page.cell(3, 16).getDomProperty("value")).isEqualTo("7");
    }

    @Test
    void arrowKeysMoveWithinTheBoardAndTabLeavesIt() {
        page.cell(1, 1).sendKeys(ARROW_UP, ARROW_LEFT, ARROW_DOWN, ARROW_DOWN, ARROW_RIGHT);
        assertThat(page.focused()).isEqualTo(page.cell(3, 2));

        page.press(END, ARROW_RIGHT, ARROW_LEFT, ARROW_UP);
        assertThat(page.focused()).isEqualTo(page.cell(2, 8));

        page.press(TAB);
        assertThat(page.focused().getTagName()).isEqualTo("button");
    }

    @Test
    void aScreenReaderGetsTheCellsTheirFaultsAndTheResult() {
        page.cell(1, 1).sendKeys("5", END, "5");

        assertThat(page.result()).contains("1 conflict");
        assertThat(page.focused().getAccessibleName()).isEqualTo("Row 1, column 9");
        assertThat(page.focused().getDomAttribute("aria-invalid")).isEqualTo("true");
        assertThat(page.focused().getDomAttribute("title")).isEqualTo("Row 1 repeats 5 at r1c1 and r1c9.");
        assertThat(page.find("[role=status]").getText()).contains("Fails");
        assertThat(page.read("""
                        return [...document.querySelectorAll("input, select, textarea")]
                          .filter((control) => !control.ariaLabel && !control.labels.length).length
                        """)).as("controls without a label").isEqualTo(0L);
    }

    @Test
    void aBoardPastedIntoTheGridFillsItAtItsOwnSize() {
        page.paste(page.cell(5, 5), "1 . | . 4\n. . | . .\n----+----\n. 3 | . .\n1 . | . 2\n");

        assertThat(page.board()).isEqualTo("1..4.....3..1..2");
        assertThat(page.bad("column")).containsExactly(1);
        assertThat(page.focused()).isEqualTo(page.cell(1, 1));
    }

    @Test
    void theLargestBoardCanBePastedIntoTheTextBox() {
        page.paste(page.find("#text"), "[" + "0,".repeat(623) + "25,25]");

        assertThat(page.marked("conflict")).containsExactly("r25c24", "r25c25");
        assertThat(page.bad("box")).containsExactly(25);
    }

    @Test
    void anUnusualBoxShapeIsKeptWhenTheGridIsEdited() {
        page.click("Unusual boxes");
        page.find("#box").sendKeys("4x2");
        page.paste(page.find("#text"), "8" + ".".repeat(63));
        assertThat(page.board()).hasSize(64);

        page.cell(4, 2).sendKeys("8");

        assertThat(page.result()).contains("Box 1 repeats 8 at r1c1 and r4c2.");
    }

    @Test
    void changedGivensAreShownUntilAnEditLeavesThePuzzleBehind() {
        page.paste(page.find("#text"), "4..............1,123434122143432.");

        assertThat(page.marked("changed")).containsExactly("r1c1", "r4c4");
        assertThat(page.result()).contains("The given 4 at r1c1 was changed to 1.", "The given 1 at r4c4 was erased.");

        page.cell(4, 4).sendKeys("1");

        assertThat(page.marked("changed")).isEmpty();
        assertThat(page.find("#text-unused").isDisplayed()).isTrue();
    }

    @Test
    void ambiguousCellsAreMarkedUntilAGivenSettlesThem() {
        page.paste(page.cell(1, 1), TWO_SOLUTIONS);
        page.click("Unique");

        assertThat(page.result()).contains("Fails: not unique", "several solutions");
        assertThat(page.marked("ambiguous")).containsExactly("r1c1", "r1c3", "r2c1", "r2c3");

        page.cell(1, 1).sendKeys("3");

        assertThat(page.result()).contains("Passes: unique", "exactly one solution");
        assertThat(page.marked("ambiguous")).isEmpty();
    }

    @Test
    void theDiagonalRuleAppliesOnlyWhenChosen() {
        page.cell(1, 9).sendKeys("4");
        page.cell(9, 1).sendKeys("4");
        assertThat(page.result()).contains("Passes");

        page.click("Diagonal rule");

        assertThat(page.result()).contains("Diagonal 2 repeats 4 at r1c9 and r9c1.");
        assertThat(page.bad("diagonal")).containsExactly(2);
    }

    @Test
    void everyExampleShowsWhatItsNameSays() {
        assertThat(page.read("""
                        const shown = {};
                        for (const button of document.querySelectorAll("#examples button")) {
                          button.click();
                          await new Promise((done) => new MutationObserver(done).observe(result, { attributes: true }));
                          shown[button.textContent] = document.getElementById("headline").textContent;
                        }
                        return shown;
                        """))
                .isEqualTo(Map.of(
                        "Conflicts", "Fails: 4 conflicts",
                        "Solved", "Passes: solved",
                        "One solution", "Passes: unique",
                        "Two solutions", "Fails: not unique",
                        "No solution", "Fails: not solvable",
                        "Changed givens", "Fails: 2 changed givens",
                        "Diagonal", "Fails: 1 conflict",
                        "16×16", "Fails: 1 conflict"));
    }

    @Test
    void aSupersededRequestIsAbortedAndItsLateReplyIgnored() {
        // The next request gets its real reply in spite of the abort, but only when the test says so.
        page.read("""
                const realFetch = fetch;
                window.fetch = (url, { signal, ...request }) => {
                  window.fetch = realFetch;
                  const report = realFetch(url, request).then((reply) => reply.json());
                  return new Promise((resolve) => {
                    window.late = { signal, report, deliver: () => resolve({ ok: true, json: () => report }) };
                  });
                };
                """);
        page.cell(1, 1).sendKeys("5", END, "5");
        assertThat(page.result()).contains("Fails");

        Object aborted = page.read("""
                await late.report;
                late.deliver();
                await new Promise((nextTask) => setTimeout(nextTask));
                return late.signal.aborted;
                """);

        assertThat(aborted).isEqualTo(true);
        assertThat(page.result()).contains("Fails");
        assertThat(page.marked("conflict")).containsExactly("r1c1", "r1c9");
    }

    @Test
    void anUndecidedSearchIsToldEvenAfterHeartbeats() {
        page.open(mount("/undecided/", checksAnswered(200, """
                   {"status":"incomplete","valid":true,"passed":false,"size":1,"board":[[0]],
                    "conflicts":[],"solutions":"undecided"}
                """.indent(3))));

        assertThat(page.result()).contains("Fails: undecided", "the search reached its limit");
    }

    @Test
    void anUnreadableTextShowsTheCauseAndNoOldMarks() {
        page.paste(page.find("#text"), "11..............");
        assertThat(page.marked("conflict")).hasSize(2);

        page.press(BACK_SPACE);

        assertThat(page.result()).contains("Not checked", "15 cells");
        assertThat(page.marked("conflict")).isEmpty();
    }

    @Test
    void markupInAProblemStaysText() {
        page.open(mount("/markup/", checksAnswered(400, "{\"detail\":\"<b>bold</b>\"}")));

        assertThat(page.result()).contains("<b>bold</b>");
    }

    @Test
    void aServerThatHasGoneIsToldInWords() throws IOException {
        try (SudokuServer brief = SudokuServer.start(new SudokuHandler(new SudokuChecker()), 0)) {
            page.open(brief.uri());
        }
        page.cell(1, 1).sendKeys("1");

        assertThat(page.result()).contains("The server cannot be reached");
        page.console(); // the browser may have been too late for the tab's icon as well
    }

    @Test
    void aPhoneNeverScrollsThePageSideways() {
        String overflow = "return document.documentElement.scrollWidth - document.documentElement.clientWidth";
        page.browser()
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 320, "height", 640, "deviceScaleFactor", 1, "mobile", true));
        try {
            page.click("Changed givens");
            assertThat(page.read("return document.documentElement.clientWidth")).isEqualTo(320L);
            assertThat(page.read(overflow)).isEqualTo(0L);

            page.find("#size [value='5x5']").click();
            assertThat(page.read(overflow)).isEqualTo(0L);
        } finally {
            page.browser().executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void thePageWorksUnderAPathOfAHostsServerWithNothingOnTheConsole() {
        URI address = mount("/tools/sudoku", HANDLER);
        page.open(address);
        page.click("Conflicts");

        assertThat(page.result()).contains("4 conflicts");
        assertThat(page.find("header a").getDomProperty("href")).isEqualTo(address + "/openapi.json");
        assertThat(page.console()).isEmpty();
    }

    private static URI mount(String path, HttpHandler handler) {
        host.createContext(path, handler);
        return URI.create("http://127.0.0.1:" + host.getAddress().getPort() + path);
    }

    /** The real page, with one fixed reply to every check. */
    private static HttpHandler checksAnswered(int status, String json) {
        return exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                exchange.getRequestBody().readAllBytes();
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(json.getBytes(UTF_8));
                exchange.close();
            } else {
                HANDLER.handle(exchange);
            }
        };
    }
}
