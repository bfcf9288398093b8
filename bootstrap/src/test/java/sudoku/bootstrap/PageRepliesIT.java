package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URI;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** The page and its server: replies that are late, bad or missing, and a path of a host. */
class PageRepliesIT extends PageFixture {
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
