package sudoku.adapters.http;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.lines;
import static sudoku.adapters.http.Client.problem;
import static sudoku.adapters.http.Client.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Module;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.SudokuChecker;
import sudoku.domain.Cell;
import sudoku.domain.Rules;

@Timeout(30)
class GradeRoutesTest {
    private static final String PUZZLE = "12...4.2..4.4..1";
    private static final String WRONG = "123..4.23.4.4..1";

    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void aPlayerLearnsWhichEntryIsWrongThoughNothingClashes() throws IOException {
        JsonNode report = report(fixture.serve().post("/grade?puzzle=" + PUZZLE, WRONG));

        assertThat(report.get("grade").asText()).isEqualTo("wrong");
        assertThat(report.get("wrong_cells")).hasToString("[{\"row\":3,\"column\":1}]");
        assertThat(report.get("conflicts")).isEmpty();
    }

    @Test
    void aMissingAnswerIsAReportAndNoError() throws IOException {
        JsonNode report = report(fixture.serve().post("/grade", line(1, PUZZLE, "I give up")));

        assertThat(report.get("grade").asText()).isEqualTo("no_answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"I cannot solve this.", "Sorry.\nIt is \"too hard\".", ""})
    void aBareReplyWithNoBoardIsNoAnswerToThePuzzleOfTheQuery(String reply) throws IOException {
        JsonNode report = report(fixture.serve().post("/grade?puzzle=" + PUZZLE, reply));

        assertThat(report.get("grade").asText()).isEqualTo("no_answer");
        assertThat(report.get("open_cells").asInt()).isEqualTo(9);
    }

    @ParameterizedTest
    @CsvSource({
        "/grade, " + SOLVED + ", needs a puzzle",
        "/grade/batch, " + SOLVED + ", needs a puzzle",
        "/grade?puzzle=11.............., " + SOLVED + ", no solution",
        "/grade?puzzle=" + PUZZLE + ", '" + SOLVED + "\n" + SOLVED + "', grade/batch",
        "/grade, I give up, no board found",
        "/grade?format=grids&puzzle=" + PUZZLE + ", I give up, no board found",
        "/grade?puzzle=pom.xml, " + SOLVED + ", puzzle: ",
        "/grade?by=id, " + SOLVED + ", unknown parameter 'by'",
        "/grade/batch?require=solved, " + SOLVED + ", unknown parameter 'require'"
    })
    void whatCannotBeGradedIsA400ThatSaysWhy(String target, String body, String cause) throws IOException {
        assertThat(problem(400, fixture.serve().post(target, body))).contains(cause);
    }

    @Test
    void aBatchReportsEveryRecordThenItsGroupsThenAll() throws IOException {
        String body = line(2, PUZZLE, SOLVED) + line(1, "11..............", SOLVED) + line(2, PUZZLE, WRONG);

        List<JsonNode> lines = lines(fixture.serve().post("/grade/batch?keep=id&by=id", body));

        assertThat(lines.subList(0, 3))
                .map(line -> line.at("/keep/id") + " " + line.get("grade").asText())
                .containsExactly("2 correct", "1 ungraded", "2 wrong");
        assertThat(lines.subList(3, lines.size()))
                .map(line -> line.path("group").asText("all") + " " + line.at("/summary/answers"))
                .containsExactly("2 2", "1 1", "all 3");
    }

    @Test
    void tooManyGroupsInASummaryAreA400() throws IOException {
        String body = IntStream.rangeClosed(0, 1000)
                .mapToObj(id -> line(id, PUZZLE, SOLVED))
                .collect(joining());

        assertThat(problem(400, fixture.serve().post("/grade/batch?by=id&summary=true", body)))
                .contains("1000");
    }

    @Test
    void aReplyPastOneMebibyteIsTooLargeAloneAndUngradedInABatch() throws IOException {
        Client client = fixture.serve();
        String body = line(1, PUZZLE, "hmm ".repeat(1 << 18) + SOLVED);

        problem(413, client.post("/grade", body));
        assertThat(lines(client.post("/grade/batch", body + line(2, PUZZLE, SOLVED))))
                .map(line -> line.path("grade").asText("summary"))
                .containsExactly("ungraded", "correct", "summary");
    }

    @Test
    void theRuleOfAHostThatBindsOnlyTheCheckerHoldsForGrading() throws IOException {
        Module host = binder -> binder.bind(CheckSudoku.class).toInstance(new DistinctCorners(new SudokuChecker()));
        SudokuHandler handler = Guice.createInjector(host, new HttpModule()).getInstance(SudokuHandler.class);
        String body = line(1, "1...............", "1..............1");

        assertThat(report(fixture.serve().post("/grade", body)).get("wrong_cells"))
                .isEmpty();
        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            for (String path : List.of("/grade", "/grade/batch")) {
                assertThat(lines(new Client(server.uri()).post(path, body))
                                .get(0)
                                .get("wrong_cells"))
                        .hasToString("[{\"row\":4,\"column\":4}]");
            }
        }
    }

    private static String line(int id, String puzzle, String reply) {
        return "{\"id\":%d,\"puzzle\":\"%s\",\"response\":\"%s\"}%n".formatted(id, puzzle, reply);
    }

    private record DistinctCorners(CheckSudoku inner) implements CheckSudoku {
        @Override
        public Checked check(Submission submission, Criteria criteria) {
            return inner.check(submission, withCorners(criteria));
        }

        private static Criteria withCorners(Criteria criteria) {
            Rules rules = criteria.rules().with("corners", List.of(List.of(new Cell(1, 1), new Cell(4, 4))));
            return new Criteria(rules, criteria.method(), criteria.requirement());
        }
    }
}
