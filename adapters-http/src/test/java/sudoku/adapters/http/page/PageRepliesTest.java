package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.END;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;

/** The page and its server: replies that are late, bad or missing, and a path of a host. */
class PageRepliesTest extends PageFixture {
    @Test
    void aSupersededRequestIsAbortedAndItsLateReplyIgnored() {
        // The next request gets its real reply in spite of the abort, but only when the test says so.
        page.read("""
                const realFetch = fetch;
                window.fetch = (url, { signal, ...request }) => {
                  window.fetch = realFetch;
                  const report = realFetch(url, request).then((reply) => reply.text());
                  return new Promise((resolve) => {
                    window.late = { signal, report, deliver: async () => resolve(new Response(await report)) };
                  });
                };
                """);
        page.cell(1, 1).sendKeys("5", END, "5");
        assertThat(page.result()).contains("Fails");

        Object aborted = page.read("""
                await late.deliver();
                await new Promise(requestAnimationFrame);
                await new Promise(requestAnimationFrame);
                return late.signal.aborted;
                """);

        assertThat(aborted).isEqualTo(true);
        assertThat(page.result()).contains("Fails");
        assertThat(page.marked("conflict")).containsExactly("r1c1", "r1c9");
    }

    @Test
    void anUndecidedSearchIsToldEvenAfterHeartbeats() {
        site.answer("/check", 200, """
                   {"status":"incomplete","valid":true,"passed":false,"size":1,"board":[[0]],
                    "conflicts":[],"solutions":"undecided"}
                """.indent(3));
        page.cell(1, 1).sendKeys("1");

        assertThat(page.result()).contains("Fails: undecided", "The search reached its limit");
    }

    @Test
    void aFrozenServerIsToldWithinSecondsAndAskedAgain() {
        page.stopTheClock();
        site.freeze("/check");

        page.cell(1, 1).sendKeys("5");
        page.pass(Duration.ofSeconds(2));
        page.press(END, "5");
        page.pass(Duration.ofSeconds(2));
        assertThat(page.result()).contains("Not checked", "does not answer").doesNotContain("Passes");

        site.recover();
        page.pass(Duration.ofSeconds(2));
        page.await("document.querySelector('#result.failed')");
        assertThat(page.marked("conflict")).containsExactly("r1c1", "r1c9");
    }

    @Test
    void aLongSearchIsWaitedForWhileItsSpacesArrive() {
        page.stopTheClock();
        // Each piece of this reply takes two seconds.
        page.read("""
                const realFetch = fetch;
                window.fetch = async (url, request) => {
                  const pieces = [..." ".repeat(5), await (await realFetch(url, request)).text()];
                  const pull = async (stream) => {
                    await new Promise(requestAnimationFrame);
                    pass(2000);
                    request.signal.throwIfAborted();
                    pieces.length ? stream.enqueue(new TextEncoder().encode(pieces.shift())) : stream.close();
                  };
                  return new Response(new ReadableStream({ pull }));
                };
                """);

        page.click("Unique");

        assertThat(page.result()).contains("several solutions");
    }

    @Test
    void markupInAProblemStaysText() {
        site.answer("/check", 400, "{\"detail\":\"<b>bold</b>\"}");
        page.cell(1, 1).sendKeys("1");

        assertThat(page.result()).contains("<b>bold</b>");
    }

    @Test
    void aServerThatHasGoneIsToldInWords() throws IOException {
        try (SudokuServer brief = SudokuServer.start(new SudokuHandler(new SudokuChecker()), 0)) {
            page.open(brief.uri());
        }
        page.cell(1, 1).sendKeys("1");

        assertThat(page.result()).contains("The server cannot be reached");
        page.paste(page.find("#text"), "11..............");
        assertThat(page.text("text-problem")).contains("The server cannot be reached");
    }

    @Test
    void thePageWorksUnderAPathOfAHostsServerWithNothingOnTheConsole() {
        URI address = site.mount("/tools/sudoku", HANDLER);
        page.open(address);
        page.click("Conflicts");

        assertThat(page.result()).contains("4 conflicts");
        assertThat(page.find("a[href]").getDomProperty("href")).isEqualTo(address + "/openapi.json");
        assertThat(page.copyLink().toString()).startsWith(address + "/#v=3&");
        assertThat(page.console()).isEmpty();
    }
}
