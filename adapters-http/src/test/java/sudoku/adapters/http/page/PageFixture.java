package sudoku.adapters.http.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.adapters.http.SudokuHandler;
import sudoku.application.SudokuChecker;

/** The web page in a real Chromium, against a real server. Each test starts with an empty board and no steps. */
abstract class PageFixture {
    static final SudokuHandler HANDLER = new SudokuHandler(new SudokuChecker());
    static final String EMPTY = ".".repeat(81);

    /** Its one solution is 1234 3412 2143 4321. */
    static final String PUZZLE = "1..4..1.2...43..";

    static Site site;
    static Page page;

    /** One browser and site serve all classes. They start with a test, so that without a browser each is skipped. */
    @RegisterExtension
    static final BeforeEachCallback SHARED = context -> {
        Store store = context.getRoot().getStore(Namespace.GLOBAL);
        page = store.getOrComputeIfAbsent(Page.class, key -> Page.start(), Page.class);
        site = store.getOrComputeIfAbsent(Site.class, key -> new Site(HANDLER), Site.class);
    };

    @BeforeEach
    void openPage() {
        site.recover();
        page.startOver(site.uri());
    }

    @AfterEach
    void theConsoleHasNothingButFailedRequests() {
        if (page != null) {
            // Without its timers, the page cannot retry into the next test's console.
            page.browser().executeScript("""
                    localStorage.clear();
                    sessionStorage.clear();
                    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
                    """);
            assertThat(page.console())
                    .allMatch(line -> line.matches(".*/(check|grade|read|icon.svg)\\S* - Failed to load resource.*"));
        }
    }

    /** Leaves no room in the storage, and the page unfit for another test. */
    static void fillTheStorage() {
        page.alter("""
                for (let length = 1 << 22, key = 0; length > 0; key++) {
                  try { localStorage.setItem(key, "x".repeat(length)); } catch { length >>= 1; }
                }
                """);
    }

    static URI link(String fragment) {
        return site.uri().resolve("/#" + fragment);
    }
}
