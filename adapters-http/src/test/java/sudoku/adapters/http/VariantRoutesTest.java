package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class VariantRoutesTest {
    /** A 4×4 puzzle with a given 1 at r1c1, a cage of 4 on r1c1 r1c2, and a sandwich of 0 above column 2. */
    private static final String LINK =
            "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZYH"
                    + "v3lwC6yQv3GCRYwTL5SBC8UJEg2ENmWogAIiQDurVAGsIZTRgDGJNNUIgLMM2HwgASjQDCNEKnceATCAqpJRaiCDCqGAkzN"
                    + "h6EBYAFmAUALb4oA5mCG4ADAE+ICFUObkRQlxA";

    private static final String DRAWN = """
            {"size":1,"grid":[[{}]],"circle":[{"cells":["R1C1"]}]}""";

    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void aLinkIsThePuzzleOfEitherUseCaseWithItsPlusSignsEscapedOrNot() throws IOException {
        Client client = fixture.serve();

        assertThat(LINK).contains("+");
        for (String puzzle : List.of(LINK, URLEncoder.encode(LINK, UTF_8))) {
            for (String route : List.of("/check", "/grade")) {
                assertThat(report(client.post(route + "?puzzle=" + puzzle, SOLVED))
                                .at("/violations/0/message")
                                .asText())
                        .isEqualTo("killer cage at r1c1 r1c2 sums to 3, not 4");
            }
        }
    }

    @Test
    void aBadLinkIsA400AloneAndOneReportInABatch() throws IOException {
        Client client = fixture.serve();
        String cut = LINK.substring(0, 80);

        assertThat(problem(400, client.post("/check", cut))).contains("cut short");
        assertThat(problem(400, client.post("/read", cut))).contains("cut short");
        assertThat(lines(client.post("/check/batch", cut + "\n" + LINK)))
                .map(line -> line.path("status").asText("summary"))
                .containsExactly("unreadable", "incomplete", "summary");
    }

    @Test
    void readGivesAPuzzlesGivensRulesAndCluesAndCallsNoPort() throws IOException {
        CheckSudoku unused = new HookedChecker(() -> {
            throw new AssertionError("judged");
        });
        JsonNode read = report(fixture.serve(unused, HttpLimits.DEFAULT).post("/read", LINK));

        assertThat(read.at("/puzzle/0")).hasToString("[1,0,0,0]");
        assertThat(read.at("/regions/2")).hasToString("[3,3,4,4]");
        assertThat(read.at("/variant/rules").findValuesAsText("name")).containsExactly("killer cage", "sandwich");
        assertThat(read.at("/variant/clues").toString()).isEqualTo("""
                [{"rule":"killercage","index":1,"cells":[{"row":1,"column":1},{"row":1,"column":2}],"value":"4"},\
                {"rule":"sandwichsum","index":1,"outside":{"row":0,"column":2},"value":"0"}]""");
    }

    @Test
    void readGivesAClassicBoardWithItsPuzzleAndRefusesSeveral() throws IOException {
        Client client = fixture.serve();
        JsonNode read = report(client.post("/read?diagonal=true", "1...............," + SOLVED));

        assertThat(read.at("/board/0")).hasToString("[1,2,3,4]");
        assertThat(read.at("/puzzle/0")).hasToString("[1,0,0,0]");
        assertThat(read.get("diagonal").asBoolean()).isTrue();
        assertThat(read.has("variant")).isFalse();
        assertThat(problem(400, client.post("/read", LINK + "\n" + LINK))).contains("several boards");
    }

    @Test
    void readRefusesSignsOfUnseenRulesAsCheckDoes() throws IOException {
        Client client = fixture.serve();

        assertThat(problem(400, client.post("/read", DRAWN))).contains("allow-unchecked");
        assertThat(report(client.post("/read?allow-unchecked=true", DRAWN)).at("/variant/unchecked"))
                .hasToString("[\"circle\"]");
    }

    @Test
    void aHostsOwnRulesAreAddedToThePuzzles() throws IOException {
        Client client = fixture.serve(new WithDiagonals(), HttpLimits.DEFAULT);

        for (String route : List.of("/check", "/check/batch")) {
            JsonNode report =
                    lines(client.post(route + "?puzzle=" + LINK, SOLVED)).get(0);
            assertThat(report.at("/conflicts/0/unit").asText()).isEqualTo("diagonal");
            assertThat(report.at("/violations/0/rule").asText()).isEqualTo("killercage");
        }
    }

    private static final class WithDiagonals implements CheckSudoku {
        private final CheckSudoku checker = new SudokuChecker();

        @Override
        public Checked check(Submission submission, Criteria criteria) {
            return checker.check(submission, stricter(criteria));
        }

        private static Criteria stricter(Criteria criteria) {
            return new Criteria(criteria.rules().withDiagonals(), criteria.method(), criteria.requirement());
        }
    }
}
